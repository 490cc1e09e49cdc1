import type { Warp } from '../device/warp.ts';
import type { Agent } from '../schedule/scheduler.ts';

/** A thread of the host, or anything else beside the warps that acts on the machine. */
export interface HostAgent extends Agent {
  /**
   * The physical addresses of the 32-bit words that it is waiting on, or nothing if it can go on.
   * It is asked after every turn. While it waits, it must change nothing, and only a change to one
   * of these words or a step of another host thread may wake it.
   */
  waitingOn(): readonly number[] | undefined;
  /** Set if it deals with one device alone. Then it is asked only after turns of that rank's warps and threads. */
  readonly rank?: number;
  /** The warp that it most wants to move, if it knows. */
  awaited?(): Warp | undefined;
  /** Goes on to its next access to shared memory. A real thread, which runs by itself, has no such method. */
  step?(): void;
  /**
   * Equal in states from which the thread does the same, given the same device memory. Without it,
   * search can neither find a livelock nor cover every schedule.
   */
  stateKey?(): string | undefined;
  /** A sentence on what it is waiting for, for a hang report; or nothing, if that is of no interest. */
  describeWait(): string | undefined;
}
