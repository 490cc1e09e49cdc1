import { chooseSide, type Reconvergence } from './model.ts';

/** One program counter for the warp. It is always a single part, and whatever stops one lane stops all. */
export const LOCKSTEP: Reconvergence = {
  owesEveryLane: false,

  nextPath: (part) => (part.paths.some(({ wait }) => wait) ? undefined : part.next()),

  beginTurn: (warp) => warp.parts[0],

  diverged(warp, part, [, later], choose) {
    chooseSide(warp, part, later, choose);
  },

  spun() {},

  awaitedLanes: () => 0n,

  barrierReached(warp) {
    for (const { wait } of warp.parts[0].paths) if (wait?.kind === 'barrier') return wait;
    return undefined;
  },
};
