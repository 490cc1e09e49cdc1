/*
 * A block whose warps go from one `__syncthreads` to the next, each as a single split, needs none of the machinery of
 * divergence, and the scheduler may waive its choices for a while. This loop then takes the warps' turns in order, at a
 * fraction of the usual cost. Observers see the same events as ever. The first warp that does anything else ends it.
 */
import type { Warp } from '../device/warp.ts';
import type { Events } from '../events/observer.ts';
import { CONTROL, NO_LIMIT, STOP } from './control.ts';
import type { Entrance } from './entrance.ts';
import { type BarrierWait, splitAt, type WarpSplit } from './splits.ts';

/** Each warp's split at one barrier, and just after it. They are made once, since most loops come to a barrier many times. */
interface Station {
  readonly waiting: WarpSplit[];
  readonly released: WarpSplit[];
}

export class BarrierLoop {
  /** When it ends, so many of the warps wait, at this barrier. */
  arrived = 0;
  wait?: BarrierWait;

  constructor(
    private readonly entrance: Entrance,
    private readonly events: Events,
  ) {}

  /** Whether it can take over the warps that a barrier has released. */
  static takes(warps: readonly Warp[]): boolean {
    if (warps.length !== warps[0].block.liveWarps) return false;
    for (let i = 0; i < warps.length; i++) {
      const { groups, traced } = warps[i];
      if (traced || groups.length !== 1 || groups[0].splits.length !== 1 || groups[0].ahead.length > 0) return false;
    }
    return true;
  }

  /**
   * Goes on until a barrier opens with the first warp's clock at `until` or later, and then returns nothing. If it
   * returns a STOP, the warp after those that have arrived has just left generated code, in the middle of its turn.
   */
  run(warps: readonly Warp[], quantum: number, until: number): STOP | undefined {
    const { entrance } = this;
    const { block } = warps[0];
    const { barrierArrive, barrierOpen, turnEnd } = this.events;
    const lists = warps.map(({ groups }) => groups[0].splits);
    const stations = new Map<BarrierWait, Station>();
    let ready = lists.map(([split]) => split);
    let station!: Station;
    entrance.bindBlock(block);
    for (;;) {
      for (let i = 0; i < warps.length; i++) {
        const warp = warps[i];
        this.arrived = i;
        entrance.bindWarp(warp, quantum);
        // A running split belongs in no group, but only those who trace a warp could tell.
        const stop = entrance.run(warp, ready[i], NO_LIMIT);
        const pc = stop === STOP.instruction ? this.stoppedAt(ready[i]) : -1;
        const wait = pc < 0 ? undefined : ready[i].call.frame.routine.plainBarrierAt(pc);
        if (!wait || (i > 0 && wait !== this.wait) || warp.traced) {
          lists[i].pop();
          return stop;
        }
        if (i === 0) {
          this.wait = wait;
          station = stations.get(wait) ?? stationAt(ready, pc, wait);
          stations.set(wait, station);
        }
        lists[i][0] = station.waiting[i];
        for (let j = 0; j < barrierArrive.length; j++) barrierArrive[j].barrierArrive(warp, wait);
        for (let j = 0; j < turnEnd.length; j++) turnEnd[j].turnEnd(warp);
      }
      this.arrived = 0;
      for (let j = 0; j < barrierOpen.length; j++)
        barrierOpen[j].barrierOpen(block, (this.wait as BarrierWait).id, warps);
      ready = station.released;
      for (let i = 0; i < warps.length; i++) lists[i][0] = ready[i];
      if (warps[0].clock >= until) return undefined;
    }
  }

  /** The pc of the instruction at which all the lanes of the split have stopped in their own call, or -1. */
  private stoppedAt({ call }: WarpSplit): number {
    const { i32 } = this.entrance.arena;
    if ((i32[CONTROL.parkedCount >> 2] | i32[CONTROL.depth >> 2]) !== 0) return -1;
    return call.frame.routine.basicBlockStarts[i32[CONTROL.basicBlock >> 2] + 1] - 1;
  }
}

const stationAt = (splits: readonly WarpSplit[], pc: number, wait: BarrierWait): Station => ({
  waiting: splits.map(({ lanes, call }) => splitAt(lanes, call, pc, wait)),
  released: splits.map(({ lanes, call }) => splitAt(lanes, call, pc + 1)),
});
