import type { CallStack, Note } from '../../support/findings.ts';
import type { Mask } from '../../support/masks.ts';
import type { LaunchRequest } from '../device/launch.ts';
import type { Position, WarpSplit } from '../engine/splits.ts';
import type { AgentView, WarpView } from './views.ts';

/** A read that decides whether lanes leave their loop. */
export interface Poll extends Position {
  readonly lane: number;
  /** Physical. */
  readonly address: number;
  readonly bytes: number;
}

/** Lanes that will never finish. */
export interface Waiter<Who extends AgentView = AgentView> {
  readonly agent: Who;
  readonly lanes: Mask;
  /** `parked` lanes are ready, but wait at a join or on their side of a branch for others of their warp. */
  readonly reason: 'spin' | 'parked' | 'barrier' | 'lanes';
  readonly position: Position;
  readonly wait?: WarpSplit['wait'];
  /** For a spin, what it reads. */
  readonly polls: readonly Poll[];
  /** For a spin, the branches that could end its loop. */
  readonly exits?: readonly Position[];
}

/** Lanes that spin, and a word that they poll. */
export interface AwaitedWord {
  readonly waiter: Waiter;
  readonly poll: Poll;
}

export interface Hang {
  readonly waiters: readonly Waiter[];
  /** The same without the host's. */
  readonly warpWaiters: readonly Waiter<WarpView>[];
  /** Some lanes were printing, and are taken to have returned. What they and their server were doing is no cause. */
  readonly isPastOutput: boolean;
  /** The words that no lanes would change even if they could go on. The cause of these waits lies elsewhere. */
  readonly unanswered: readonly AwaitedWord[];
  /** Where a launch's code writes to the variable or buffer that holds a word. Empty if it cannot. */
  writesIn(launch: LaunchRequest, word: AwaitedWord): readonly CallStack[];
  /** Where lanes that wait or spin would change one of the polled words, if they could go on. */
  wouldWrite(waiter: Waiter, polls: readonly Poll[]): { position: Position; poll: Poll } | undefined;
}

/** What a runtime adds to the report of a hang, in its own terms. Its message and hint replace the general ones. */
export interface Explanation {
  readonly message?: string;
  /** Makes them give way to a cause that the simulator finds by itself. */
  readonly isLastResort?: boolean;
  /** What led to the hang. It is told before who waits for what, and `notes` after. */
  readonly history?: readonly Note[];
  readonly notes: readonly Note[];
  readonly hint?: string;
  /** What lanes that spin in the runtime's own code wait for, in place of the word that they poll. */
  waitsFor?(waiter: Waiter): string | undefined;
}
