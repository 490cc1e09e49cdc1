import { horizonOf, type VectorClock } from './clock.ts';
import type { LaunchState } from './threads.ts';

/**
 * Finds a clock's horizon: the time before which it knows every access of the run. In a program whose launches follow
 * one another, that is the start of the latest. One comparison then orders most accesses, and clocks stay small.
 */
export class Horizons {
  private readonly running = new Set<LaunchState>();
  /** In the order in which they ended. */
  private readonly ended: LaunchState[] = [];
  private readonly endTimes: number[] = [];
  /** The launch that held the last horizon back. It most likely holds the next one back too. */
  private obstacle?: LaunchState;

  start(launch: LaunchState): void {
    this.running.add(launch);
  }

  end(launch: LaunchState, time: number): void {
    this.running.delete(launch);
    this.ended.push(launch);
    this.endTimes.push(time);
  }

  /** It may fall short of the truth, which costs only time. */
  of(clock: VectorClock, now: number): number {
    const floor = horizonOf(clock);
    const limitBy = (launch: LaunchState): number => {
      const known = launch.knownBy(clock);
      return launch.lastAccess === 0 || launch.lastAccess < known ? now : Math.max(known, launch.started);
    };
    if (this.obstacle && limitBy(this.obstacle) < now) return floor;
    for (let i = this.firstEndedAfter(floor); i < this.ended.length; i++) {
      if (limitBy(this.ended[i]) === now) continue;
      this.obstacle = this.ended[i];
      return floor;
    }
    let horizon = now;
    for (const launch of this.running) horizon = Math.min(horizon, limitBy(launch));
    return horizon;
  }

  private firstEndedAfter(time: number): number {
    let low = 0;
    for (let high = this.endTimes.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.endTimes[middle] > time) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
