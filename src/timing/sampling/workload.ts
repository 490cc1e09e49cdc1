import type { BlockView, ScreenedBlocks } from '../../sim/index.ts';

const MAX_IMBALANCE = 0.02;

/** What some blocks did, in warp clocks. */
export class Workload {
  blocks = 0;
  clocks = 0;
  clocksBeforeSampling = 0;
  longestWarp = 0;
  private warps = 0;

  get meanWarp(): number {
    return this.clocks / this.warps;
  }

  addScreened({ blocks, clocks, longestWarp }: Readonly<ScreenedBlocks>, warpsPerBlock: number): void {
    this.blocks += blocks;
    this.warps += blocks * warpsPerBlock;
    this.clocks += clocks;
    this.longestWarp = Math.max(this.longestWarp, longestWarp);
  }

  /** Gives the block's clocks. */
  add({ warps }: BlockView): number {
    const before = this.clocks;
    this.blocks++;
    this.warps += warps.length;
    for (const { clock } of warps) {
      this.clocks += clock;
      this.longestWarp = Math.max(this.longestWarp, clock);
    }
    return this.clocks - before;
  }
}

/** The sample's blocks may have more or less work than the rest, and may miss the one that takes far longer than any other. */
export function extrapolate(cycles: number, all: Workload, sample: Workload): number {
  const workPerBlock = all.clocks / all.blocks / (sample.clocks / sample.blocks);
  return Math.max(
    cycles * workPerBlock,
    all.longestWarp > 2 * Math.min(sample.longestWarp, all.meanWarp) ? all.longestWarp : 0,
  );
}

/**
 * How much longer a launch takes than its share of the work says, since its last blocks leave some multiprocessors idle.
 * It is for a launch of several waves, of which only full ones were timed.
 */
export const tailFactor = (blocks: number, multiprocessors: number): number =>
  (Math.ceil(blocks / multiprocessors) * multiprocessors) / blocks;

/** Whether the resident blocks have got about equally far, so that cutting them short leaves no tail to speak of. */
export function areLevel(resident: ReadonlySet<BlockView>, finished: Workload): boolean {
  const clocks = [...resident].map(({ warps }) => warps.reduce((sum, { clock }) => sum + clock, 0));
  const done = clocks.reduce((sum, clock) => sum + clock, finished.clocks);
  const farthest = clocks.reduce((most, clock) => Math.max(most, clock), 0);
  return finished.clocks + farthest * clocks.length <= (1 + MAX_IMBALANCE) * done;
}
