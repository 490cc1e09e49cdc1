import type { Mask } from '../../support/masks.ts';
import type { ChoiceKind } from '../../support/schedule.ts';
import type { Block } from '../device/block.ts';
import type { Warp } from '../device/warp.ts';
import type { WarpSplit } from '../engine/splits.ts';
import type { Machine } from '../machine.ts';

/** Whatever takes turns: a warp, a host thread, a copy, a network delivery. */
export interface Agent {
  /** The same in every run of one scenario, so that a stored schedule can refer to it. */
  readonly name: string;
}

/**
 * Why an agent can take a turn. `spun`: its last one ended in a failed poll or a sleep, so it probably needs another
 * agent to move first. `released`: a barrier has just opened for it.
 */
export type Readiness = 'ready' | 'spun' | 'released';

export interface NextTurn {
  readonly agent: Agent;
  /** How many choice points it may pass. isa/effects.ts says where those are. */
  readonly quantum: number;
}

/** Makes every choice. A run is a function of its program, its launches and these answers. */
export interface Scheduler {
  /** `agent` can take a turn. It is not offered again until it has had one. */
  offer(agent: Agent, readiness: Readiness): void;
  /** The same as offering each warp of a new block in turn. Its warps need not be made until one of them is wanted. */
  offerBlock?(block: Block): void;
  /** Takes one of the offered agents. It returns nothing only when there is none. */
  next(machine: Machine): NextTurn | undefined;
  /** A number below `options`. A scheduler without this takes every default, and the engine runs faster. */
  choose?(kind: ChoiceKind, options: number, agent: Agent): number;
  /**
   * Which of the writes to a physical address an access follows, from the newest. Memory is weak if a scheduler has this and
   * the device allows it.
   */
  readonly chooseWrite?: (options: number, address: number) => number;
  /**
   * Under independent scheduling, the lanes that take a warp's turn. `ready` has the next split of each convergence
   * group, and the default is all of the first. Some lanes of a split divide it, and splits at one instruction merge.
   */
  chooseLanes?(ready: readonly WarpSplit[], agent: Agent): Mask;
  /** The clock up to which the warps of a block whose barrier has just opened take their turns, in order, with no more choices. */
  goesOnUntil?(warp: Warp): number;
}

export type Choose = NonNullable<Scheduler['choose']>;
