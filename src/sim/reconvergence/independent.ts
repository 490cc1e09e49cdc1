import type { Mask } from '../masks.ts';
import { type BarrierWait, comparePositions, Part, type Path } from '../paths.ts';
import type { Scheduler } from '../scheduler.ts';
import type { Warp } from '../warp.ts';
import { chooseSide, type Reconvergence } from './model.ts';

/**
 * A program counter for each lane, as on NVIDIA since Volta. By default lanes still wait at joins,
 * but not for lanes that have spun or slept: those stay apart until a barrier or a lane operation.
 * That is what an H100 was seen to do. A scheduler may part or merge them anywhere else too.
 */
export const INDEPENDENT: Reconvergence = {
  owesEveryLane: true,

  nextPath: (part) => part.next(),

  beginTurn: (warp, scheduler) =>
    warp.parts.length === 1 && !scheduler.chooseLanes ? warp.parts[0] : choosePart(warp, scheduler),

  diverged(warp, part, [, later], choose) {
    if (choose('apart', 2, warp) === 1) separate(warp, part, later.lanes);
    else chooseSide(warp, part, later, choose);
  },

  spun: separate,

  awaitedLanes: (warp, members) => members & warp.live,

  barrierReached(warp) {
    let reached: BarrierWait | undefined;
    for (let i = 0; i < warp.parts.length; i++) {
      const { paths } = warp.parts[i];
      for (let j = 0; j < paths.length; j++) {
        const { wait } = paths[j];
        if (wait?.kind !== 'barrier' || (reached && wait.id !== reached.id)) return undefined;
        reached = wait;
      }
    }
    return reached;
  },
};

function choosePart(warp: Warp, scheduler: Scheduler): Part | undefined {
  const ready = warp.parts.filter((part) => part.next());
  if (ready.length === 0) return undefined;
  const paths = ready.map((part) => part.next() as Path);
  const lanes = scheduler.chooseLanes?.(paths, warp) ?? paths[0].lanes;
  const first = paths.findIndex((path) => (path.lanes & lanes) !== 0n);
  const part = ready[first];
  // Parts take turns.
  if (warp.parts.length > 1) warp.parts = [...warp.parts.filter((other) => other !== part), part];
  if (lanes !== paths[first].lanes) regroup(warp, part, paths[first], ready, lanes);
  return part;
}

/** Moves lanes to a part of their own, which is the last to get a turn. */
function separate(warp: Warp, part: Part, lanes: Mask): void {
  const within = (mask: Mask): Path[] =>
    part.paths.map((path) => ({ ...path, lanes: path.lanes & mask })).filter((path) => path.lanes !== 0n);
  if ((part.lanes & ~lanes) === 0n) return;
  warp.parts.push(new Part(within(lanes)));
  part.paths = within(~lanes);
}

/** Makes the running path of `part` hold just those of `lanes` that are ready at its instruction. */
function regroup(warp: Warp, part: Part, running: Path, ready: readonly Part[], lanes: Mask): void {
  for (const other of ready) {
    const twin = other.next() as Path;
    const joining = twin.lanes & lanes;
    if (other === part || joining === 0n || comparePositions(twin, running) !== 0) continue;
    if (joining !== twin.lanes) other.paths[other.paths.indexOf(twin)] = { ...twin, lanes: twin.lanes ^ joining };
    else warp.remove(twin);
    part.add({ ...twin, lanes: joining });
  }
  if ((running.lanes & ~lanes) !== 0n) separate(warp, part, running.lanes & ~lanes);
}
