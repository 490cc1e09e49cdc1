import type { Mask } from '../masks.ts';
import type { BarrierWait, Part, Path } from '../paths.ts';
import type { Scheduler } from '../scheduler.ts';
import type { Warp } from '../warp.ts';

export type Choose = NonNullable<Scheduler['choose']>;

/** What keeps the lanes of a warp together on a device, and what lets them part. */
export interface Reconvergence {
  /** Whether lanes that others have left waiting at a join are still owed progress. */
  readonly owesEveryLane: boolean;
  /** The path of a part that runs next, if any can. */
  nextPath(part: Part): Path | undefined;
  /** The part that takes the warp's turn. */
  beginTurn(warp: Warp, scheduler: Scheduler): Part | undefined;
  /** `sides` have just come from one branch. */
  diverged(warp: Warp, part: Part, sides: readonly [Path, Path], choose: Choose): void;
  /** The lanes have polled in vain, or slept. */
  spun(warp: Warp, part: Part, lanes: Mask): void;
  /** The lanes that must arrive before an operation on `members` takes place. */
  awaitedLanes(warp: Warp, members: Mask): Mask;
  /** The barrier that the warp as a whole has arrived at. */
  barrierReached(warp: Warp): BarrierWait | undefined;
}

/** Asks which side of a branch goes first, if the later one does not have to wait for the earlier. */
export function chooseSide(warp: Warp, part: Part, later: Path, choose: Choose): void {
  if (part.mayGoFirst(later) && choose('side', 2, warp) === 1) part.ahead = [later.lanes, ...part.ahead];
}
