import type { Mask } from '../../support/masks.ts';
import type { WarpSplit } from '../engine/splits.ts';
import type { Machine } from '../machine.ts';

/** Whatever takes turns: a warp, a host thread, a network delivery. */
export interface Agent {
  /** The same in every run of one scenario, so that a stored schedule can refer to it. */
  readonly name: string;
}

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

/** The one door for every choice. A run is a function of its program, its launches and these answers. */
export interface Scheduler {
  /** It does the same each time that the machine is in the same state, so a cycle that lasts is not left. */
  readonly isRegular?: boolean;
  /** Called once, before the machine has any device. */
  attach?(machine: Machine): void;
  /** `agent` can take a turn. It is not offered again until it has had one. */
  offer(agent: Agent): void;
  /** As `offer`, with a hint that the agent has only just run and is cheapest to run again now. */
  offerFirst?(agent: Agent): void;
  /** Takes one of the offered agents. It returns nothing only when there is none. */
  next(): Agent | undefined;
  /**
   * How many choice points the agent that was just taken may pass. A choice point lies before each
   * operation that another agent can see, and at the end of each round of a loop.
   */
  quantum(): number;
  /** A number below `options`. A scheduler without this takes every default, and the engine runs faster. */
  choose?(kind: ChoiceKind, options: number, agent: Agent): number;
  /**
   * Under independent scheduling, the lanes that take a warp's turn. `ready` has the next path of each
   * part, and the default is all of the first. Part of a path splits it, and paths at one instruction merge.
   */
  chooseLanes?(ready: readonly WarpSplit[], agent: Agent): Mask;
  /** The agent's turn ended in a failed poll or a sleep, so it probably needs another agent to move. */
  spun?(agent: Agent): void;
  /** A hint that others are waiting for this agent, which has been offered. */
  favour?(agent: Agent): void;
}
