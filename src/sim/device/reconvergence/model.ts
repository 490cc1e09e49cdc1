import type { Mask } from '../../../support/masks.ts';
import type { CodeAgent } from '../../engine/code-agent.ts';
import type { BarrierWait, ConvergenceGroup, WarpSplit } from '../../engine/splits.ts';
import type { Choose, Scheduler } from '../../schedule/scheduler.ts';

/** What keeps the lanes of a warp together on a device, and what lets them diverge. */
export interface Reconvergence {
  /** Whether lanes that others have left waiting at a join are still owed progress. */
  readonly owesEveryLane: boolean;
  /** The split of a group that runs next, if any can. */
  nextSplit(group: ConvergenceGroup): WarpSplit | undefined;
  /** The group that takes the warp's turn. */
  beginTurn(warp: CodeAgent, scheduler: Scheduler): ConvergenceGroup | undefined;
  /** `sides` have just come from one branch. */
  diverged(warp: CodeAgent, group: ConvergenceGroup, sides: readonly [WarpSplit, WarpSplit], choose: Choose): void;
  /** The lanes have polled in vain, or slept. */
  spun(warp: CodeAgent, group: ConvergenceGroup, lanes: Mask): void;
  /** The lanes that must arrive before an operation on `members` takes place. */
  awaitedLanes(warp: CodeAgent, members: Mask): Mask;
  /** The barrier that the warp as a whole has arrived at. */
  barrierReached(warp: CodeAgent): BarrierWait | undefined;
}

/** Asks which side of a branch goes first, if the later one does not have to wait for the earlier. */
export function chooseSide(warp: CodeAgent, group: ConvergenceGroup, later: WarpSplit, choose: Choose): void {
  if (group.mayGoFirst(later) && choose('side', 2, warp) === 1) group.ahead = [later.lanes, ...group.ahead];
}
