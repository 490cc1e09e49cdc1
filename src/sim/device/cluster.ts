import type { Digest } from '../../support/digest.ts';
import type { Mask } from '../../support/masks.ts';
import type { WarpView } from '../events/views.ts';
import type { Block } from './block.ts';
import { coordinates, type Dim3, volume } from './dim3.ts';

export const ONE_BLOCK: Dim3 = [1, 1, 1];

/** The index of the block that has a rank in the same cluster as the block `index`. Ranks count x fastest. */
export function blockOfRank(grid: Dim3, shape: Dim3, index: number, rank: number): number {
  const within = coordinates(rank, shape);
  const [x, y, z] = coordinates(index, grid).map((at, axis) => at - (at % shape[axis]) + within[axis]);
  return x + grid[0] * (y + grid[1] * z);
}

export const blocksOfCluster = (grid: Dim3, shape: Dim3, index: number): number[] =>
  Array.from({ length: volume(shape) }, (_, rank) => blockOfRank(grid, shape, index, rank));

/** Blocks that start together and can use each other's shared memory. Without a cluster launch, each block is one. */
export class Cluster {
  /** By rank. Those that have ended stay. */
  readonly blocks: Block[] = [];
  readonly barrier = new ClusterBarrier(this.blocks);
}

/** It counts every thread of the cluster that has not exited. A thread arrives, and waits in a separate step. */
export class ClusterBarrier {
  /** How many times it has opened. */
  phase = 0;
  private readonly arrivals = new Map<WarpView, Mask>();
  /** The lanes that it has opened for, and that have yet to wait. */
  private readonly released = new Map<WarpView, Mask>();

  constructor(private readonly blocks: readonly Block[]) {}

  /** In this phase. */
  arrived(warp: WarpView): Mask {
    return this.arrivals.get(warp) ?? 0n;
  }

  passable(warp: WarpView): Mask {
    return this.released.get(warp) ?? 0n;
  }

  get isComplete(): boolean {
    const hasArrived = (warp: WarpView): boolean => warp.live === 0n || (warp.live & ~this.arrived(warp)) === 0n;
    return this.arrivals.size > 0 && this.blocks.every(({ warps }) => warps.every(hasArrived));
  }

  /** An exit can complete a phase too, so whoever next uses the barrier opens it. */
  settle(): void {
    if (!this.isComplete) return;
    for (const [warp, lanes] of this.arrivals) this.released.set(warp, lanes);
    this.arrivals.clear();
    this.phase++;
  }

  arrive(warp: WarpView, lanes: Mask): void {
    this.arrivals.set(warp, this.arrived(warp) | lanes);
    this.released.set(warp, this.passable(warp) & ~lanes);
  }

  /** Gives those of the lanes that get through. */
  pass(warp: WarpView, lanes: Mask): Mask {
    const passing = lanes & this.passable(warp);
    if (passing !== 0n) this.released.set(warp, this.passable(warp) ^ passing);
    return passing;
  }

  digest(digest: Digest, warps: readonly WarpView[]): void {
    for (const warp of warps) for (const lanes of [this.arrived(warp), this.passable(warp)]) digest.mask(lanes);
  }
}
