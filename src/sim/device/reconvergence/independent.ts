import type { Mask } from '../../../support/masks.ts';
import { type BarrierWait, ConvergenceGroup, comparePositions, type WarpSplit } from '../../engine/splits.ts';
import type { Scheduler } from '../../schedule/scheduler.ts';
import type { Warp } from '../warp.ts';
import { chooseSide, type Reconvergence } from './model.ts';

/**
 * A program counter for each lane, as on NVIDIA since Volta. By default lanes still wait at joins,
 * but not for lanes that have spun or slept: those stay apart until a barrier or a lane operation.
 * That is what an H100 was seen to do. A scheduler may part or merge them anywhere else too.
 */
export const INDEPENDENT: Reconvergence = {
  owesEveryLane: true,

  nextSplit: (group) => group.next(),

  beginTurn: (warp, scheduler) =>
    warp.groups.length === 1 && !scheduler.chooseLanes ? warp.groups[0] : chooseGroup(warp, scheduler),

  diverged(warp, group, [, later], choose) {
    if (choose('apart', 2, warp) === 1) separate(warp, group, later.lanes);
    else chooseSide(warp, group, later, choose);
  },

  spun: separate,

  awaitedLanes: (warp, members) => members & warp.live,

  barrierReached(warp) {
    let reached: BarrierWait | undefined;
    for (let i = 0; i < warp.groups.length; i++) {
      const { splits } = warp.groups[i];
      for (let j = 0; j < splits.length; j++) {
        const { wait } = splits[j];
        if (wait?.kind !== 'barrier' || (reached && wait.id !== reached.id)) return undefined;
        reached = wait;
      }
    }
    return reached;
  },
};

function chooseGroup(warp: Warp, scheduler: Scheduler): ConvergenceGroup | undefined {
  const ready = warp.groups.filter((group) => group.next());
  if (ready.length === 0) return undefined;
  const splits = ready.map((group) => group.next() as WarpSplit);
  const lanes = scheduler.chooseLanes?.(splits, warp) ?? splits[0].lanes;
  const first = splits.findIndex((split) => (split.lanes & lanes) !== 0n);
  const group = ready[first];
  // Parts take turns.
  if (warp.groups.length > 1) warp.groups = [...warp.groups.filter((other) => other !== group), group];
  if (lanes !== splits[first].lanes) regroup(warp, group, splits[first], ready, lanes);
  return group;
}

/** Moves lanes to a part of their own, which is the last to get a turn. */
function separate(warp: Warp, group: ConvergenceGroup, lanes: Mask): void {
  const within = (mask: Mask): WarpSplit[] =>
    group.splits.map((split) => ({ ...split, lanes: split.lanes & mask })).filter((path) => path.lanes !== 0n);
  if ((group.lanes & ~lanes) === 0n) return;
  warp.groups.push(new ConvergenceGroup(within(lanes)));
  group.splits = within(~lanes);
}

/** Makes the running path of `part` hold just those of `lanes` that are ready at its instruction. */
function regroup(
  warp: Warp,
  group: ConvergenceGroup,
  running: WarpSplit,
  ready: readonly ConvergenceGroup[],
  lanes: Mask,
): void {
  for (const other of ready) {
    const twin = other.next() as WarpSplit;
    const joining = twin.lanes & lanes;
    if (other === group || joining === 0n || comparePositions(twin, running) !== 0) continue;
    if (joining !== twin.lanes) other.splits[other.splits.indexOf(twin)] = { ...twin, lanes: twin.lanes ^ joining };
    else warp.remove(twin);
    group.add({ ...twin, lanes: joining });
  }
  if ((running.lanes & ~lanes) !== 0n) separate(warp, group, running.lanes & ~lanes);
}
