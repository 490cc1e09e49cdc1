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
  | 'apart'
  /** Which lane an atomic update other than a swap serves first, counting from the lowest. */
  | 'first';

/** The choices that arise within a turn. `stale` is which of the writes that an access may follow it does, from the newest. */
export const TURN_CHOICES = ['side', 'apart', 'winner', 'first', 'stale'] as const;
export type TurnChoice = (typeof TURN_CHOICES)[number];

/** One agent's turn, with its answers to each kind of choice in order. What it leaves out is as by default. */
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
  /** The answers to the `block` choices, which arise between turns. */
  readonly blocks: readonly number[];
  readonly turns: readonly ScheduleEntry[];
  /** Repeated after `turns`. If that leads fairly back to a state, the run ends as a livelock. */
  readonly cycle: readonly Turn[];
}

export const DEFAULT_SCHEDULE: Schedule = { blocks: [], turns: [], cycle: [] };

/** How many choices of each kind a turn has made. */
export const noChoices = (): Record<TurnChoice, number> => ({ side: 0, apart: 0, winner: 0, first: 0, stale: 0 });

/** Whether it needs weak memory. */
export const readsStaleValues = ({ turns }: Schedule): boolean =>
  turns.some((entry) => typeof entry !== 'number' && entry.stale?.some(Boolean));

const MAX_LISTED_VALUES = 16;

/** The inputs that go with a schedule: "threads = 33, n = 1 and keys = [0, 7]". */
export function describeInputs(values: Readonly<Record<string, number | readonly number[]>>): string {
  const show = (value: number | readonly number[]): string =>
    typeof value === 'number'
      ? `${value}`
      : `[${[...value.slice(0, MAX_LISTED_VALUES), ...(value.length > MAX_LISTED_VALUES ? ['...'] : [])].join(', ')}]`;
  const parts = Object.entries(values).map(([name, value]) => `${name} = ${show(value)}`);
  return parts.length > 1 ? `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}` : parts[0];
}
