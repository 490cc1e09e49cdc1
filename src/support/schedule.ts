import type { Mask } from './masks.ts';

/** The decisions other than who goes next. Option 0 is always what the device does by default. */
export type ChoiceKind =
  /** In a grid too large for the device, which of the blocks that have not started is next, from the lowest. */
  | 'block'
  /** Which side of a divergent branch goes first. */
  | 'side'
  /** Which lane wins when several store different values to one address, counting from the highest. */
  | 'winner'
  /** Under independent scheduling, whether the sides of a divergent branch stop waiting for each other. */
  | 'apart';

/** The questions that arise within a turn. */
export const TURN_CHOICES = ['side', 'apart', 'winner'] as const satisfies readonly ChoiceKind[];
export type TurnChoice = (typeof TURN_CHOICES)[number];

/** One agent's turn, with its answers to each kind of question in order. What it leaves out is as by default. */
export type Turn = {
  readonly agent: string;
  readonly lanes?: Mask;
  /** The choice points that it may pass. With none, it only goes as far as the next. */
  readonly steps?: number;
} & { readonly [Kind in TurnChoice]?: readonly number[] };

/** A turn, or a number of turns by the default rule, which is round robin. */
export type ScheduleEntry = Turn | number;

/** The choices of one run. When they run out, it goes on by the default rule. */
export interface Schedule {
  /** The answers to the `block` questions, which arise between turns. */
  readonly blocks: readonly number[];
  readonly turns: readonly ScheduleEntry[];
  /** Repeated after `turns`. If that leads fairly back to a state, the run ends as a livelock. */
  readonly cycle: readonly Turn[];
}

export const DEFAULT_SCHEDULE: Schedule = { blocks: [], turns: [], cycle: [] };
