import { chooseSide, type Reconvergence } from './model.ts';

/** One program counter for the warp. It is always a single convergence group, and whatever stops one lane stops all. */
export const LOCKSTEP: Reconvergence = {
  owesEveryLane: false,

  nextSplit: (group) => (group.splits.some(({ wait }) => wait) ? undefined : group.next()),

  beginTurn: (warp) => warp.groups[0],

  diverged(warp, group, [, later], choose) {
    chooseSide(warp, group, later, choose);
  },

  spun() {},

  awaitedLanes: () => 0n,

  barrierReached(warp) {
    for (const { wait } of warp.groups[0].splits) if (wait?.kind === 'barrier') return wait;
    return undefined;
  },
};
