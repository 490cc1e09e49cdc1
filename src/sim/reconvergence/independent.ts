import { lanesOf, type Mask, maskOf } from '../masks.ts';
import { type BarrierWait, comparePositions, Part, type Path } from '../paths.ts';
import type { Warp } from '../warp.ts';
import { type Choose, chooseSide, type Reconvergence } from './model.ts';

/**
 * A program counter for each lane, as on NVIDIA since Volta. By default lanes still wait at joins,
 * but not for lanes that have spun or slept: those stay apart until a barrier or a lane operation.
 * That is what an H100 was seen to do. A scheduler may part or merge them anywhere else too.
 */
export const INDEPENDENT: Reconvergence = {
  owesEveryLane: true,

  nextPath: (part) => part.next(),

  beginTurn(warp, choose) {
    if (warp.parts.length === 1 && !choose) return warp.parts[0];
    const ready = warp.parts.filter((part) => part.next());
    if (ready.length === 0) return undefined;
    const part = ready[choose && ready.length > 1 ? choose('part', ready.length, warp) : 0];
    // Parts take turns.
    warp.parts = [...warp.parts.filter((other) => other !== part), part];
    if (choose) {
      chooseMerge(warp, part, choose);
      chooseSplit(warp, part, choose);
    }
    return part;
  },

  diverged(warp, part, [, later], choose) {
    if (choose('apart', 2, warp) === 1) separate(warp, part, later.lanes);
    else chooseSide(warp, part, later, choose);
  },

  spun: separate,

  awaitedLanes: (warp, members) => members & warp.live,

  barrierReached(warp) {
    let reached: BarrierWait | undefined;
    for (const part of warp.parts) {
      for (const { wait } of part.paths) {
        if (wait?.kind !== 'barrier' || (reached && wait.id !== reached.id)) return undefined;
        reached = wait;
      }
    }
    return reached;
  },
};

/** Moves lanes to a part of their own, which is the last to get a turn. */
function separate(warp: Warp, part: Part, lanes: Mask): void {
  const within = (mask: Mask): Path[] =>
    part.paths.map((path) => ({ ...path, lanes: path.lanes & mask })).filter((path) => path.lanes !== 0n);
  if ((part.lanes & ~lanes) === 0n) return;
  warp.parts.push(new Part(within(lanes)));
  part.paths = within(~lanes);
}

function chooseMerge(warp: Warp, part: Part, choose: Choose): void {
  const running = part.next() as Path;
  const twins = warp.parts.flatMap((other) => {
    const path = other === part ? undefined : other.next();
    return path && comparePositions(path, running) === 0 ? [path] : [];
  });
  const choice = twins.length > 0 ? choose('merge', twins.length + 1, warp) : 0;
  if (choice === 0) return;
  warp.remove(twins[choice - 1]);
  part.add(twins[choice - 1]);
}

function chooseSplit(warp: Warp, part: Part, choose: Choose): void {
  const lanes = lanesOf((part.next() as Path).lanes);
  const count = lanes.length > 1 ? choose('split', lanes.length, warp) : 0;
  if (count > 0) separate(warp, part, maskOf(lanes.slice(count)));
}
