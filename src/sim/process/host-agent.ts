import type { WarpView } from '../events/views.ts';
import type { Agent } from '../schedule/scheduler.ts';

/**
 * Host-side code that a runtime supplies, and that acts on the machine beside the program's own threads: an RPC server,
 * a progress thread, a message in flight.
 */
export interface HostAgent extends Agent {
  /**
   * The physical addresses of the 32-bit words that it is waiting on, or nothing if it can go on.
   * It is asked after every turn. While it waits, it must change nothing, and only a change to one
   * of these words or a step of another host agent may wake it.
   */
  waitingOn(): readonly number[] | undefined;
  /** Set if it deals with one process alone. Then it is asked only after the turns of that rank's agents. */
  readonly rank?: number;
  /** The warp that it most wants to move, if it serves warps. */
  awaited?(): WarpView | undefined;
  /** Goes on to its next access to shared memory. A real thread, which runs by itself, has no such method. */
  step?(): void;
  /**
   * The addresses of the 32-bit words that its next step may use if it is the only host agent, or nothing if it cannot say.
   * A warp's move that uses none of them must commute with the step.
   */
  readonly nextStepUses?: readonly number[];
  /**
   * Equal in states from which it does the same, given the same device memory. Without it,
   * search can neither find a livelock nor cover every schedule.
   */
  stateKey?(): string | undefined;
  /** A sentence on what it is waiting for, for a hang report; or nothing, if that is of no interest. */
  describeWait(): string | undefined;
}
