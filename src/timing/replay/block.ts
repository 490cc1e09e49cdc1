import type { WarpTrace } from '../trace.ts';
import type { Multiprocessor } from './multiprocessor.ts';
import { type ReplayContext, TimedWarp } from './warp.ts';

interface TimedBarrier {
  /** Zero for all the warps that have not exited. */
  readonly expected: number;
  readonly waiting: TimedWarp[];
  arrived: number;
  lastArrival: number;
}

/** A block on its multiprocessor, with its barriers. */
export class TimedBlock {
  readonly warps: readonly TimedWarp[];
  private liveWarps: number;
  private readonly barriers = new Map<number, TimedBarrier>();

  /** @param onEnd is called when its last warp has exited. */
  constructor(
    private readonly clock: ReplayContext,
    readonly multiprocessor: Multiprocessor,
    traces: readonly WarpTrace[],
    private readonly onEnd: () => void,
  ) {
    this.warps = traces.map((trace) => new TimedWarp(clock, this, trace));
    this.liveWarps = traces.length;
  }

  arrive(warp: TimedWarp, id: number, expected: number, waits: boolean, time: number): void {
    const { multiprocessor } = this;
    const barrier = this.barriers.get(id) ?? { expected, waiting: [], arrived: 0, lastArrival: 0 };
    this.barriers.set(id, barrier);
    multiprocessor.barrierFree =
      Math.max(multiprocessor.barrierFree, this.clock.calendar.now) + this.clock.costs.barrier.perWarp;
    barrier.lastArrival = Math.max(barrier.lastArrival, multiprocessor.barrierFree, time);
    barrier.arrived++;
    if (waits) barrier.waiting.push(warp);
    this.openIfComplete(id, barrier);
  }

  warpExited(): void {
    if (--this.liveWarps === 0) this.onEnd();
    else for (const [id, barrier] of this.barriers) this.openIfComplete(id, barrier);
  }

  private openIfComplete(id: number, { expected, waiting, arrived, lastArrival }: TimedBarrier): void {
    if (arrived < (expected || this.liveWarps)) return;
    const { calendar, costs } = this.clock;
    this.barriers.delete(id);
    for (const warp of waiting) warp.leaveBarrier(Math.max(lastArrival, calendar.now) + costs.barrier.latency);
  }
}
