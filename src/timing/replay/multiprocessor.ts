import type { Bundle } from '../backend/bundles.ts';
import type { CostedDevice } from '../costs/index.ts';
import { PIPES } from '../costs/table.ts';
import type { LoadStoreUnit } from './load-store.ts';

const TENSOR = PIPES.indexOf('tensor');

/** What each block of a launch takes from its multiprocessor. */
export interface Demand {
  readonly warps: number;
  readonly registers: number;
  readonly sharedBytes: number;
}

/** A warp scheduler and its pipelines. It serves bundles in the order in which they become ready. */
export class WarpScheduler {
  warps = 0;
  private free = 0;
  private readonly pipeFree = new Float64Array(PIPES.length);

  /** @param intervals are those of `PIPES`. */
  constructor(private readonly intervals: readonly number[]) {}

  /** When the bundle's first instruction issues. */
  start(bundle: Bundle, ready: number): number {
    const start = Math.max(ready, this.free);
    this.free = start + bundle.slots;
    return start;
  }

  /** For a product that goes on without its warp. Returns when the tensor core is free again. */
  holdTensorCore(start: number, busy: number): number {
    this.pipeFree[TENSOR] = Math.max(this.pipeFree[TENSOR], start) + busy;
    return this.pipeFree[TENSOR];
  }

  /** When its warp can go on. */
  finish({ cycles, busy }: Bundle, start: number): number {
    const { pipeFree, intervals } = this;
    let end = start + cycles;
    for (let pipe = 0; pipe < busy.length; pipe++) {
      if (busy[pipe] === 0) continue;
      pipeFree[pipe] = Math.max(pipeFree[pipe], start) + busy[pipe];
      end = Math.max(end, pipeFree[pipe] - intervals[pipe] + 1);
    }
    return end;
  }
}

export class Multiprocessor {
  /** The cycles in which a block has been running on it. */
  activeCycles = 0;
  /** When it can next start a warp, and take one at a barrier. */
  launcherFree = 0;
  barrierFree = 0;
  /** When each resident block starts, earliest first, and when the last one to end did so. */
  private readonly starts: number[] = [];
  private lastEnd = 0;
  private warps = 0;
  private registers = 0;
  private sharedBytes = 0;
  private readonly schedulers: readonly WarpScheduler[];

  constructor(
    private readonly device: CostedDevice,
    readonly loadStore: LoadStoreUnit,
  ) {
    const { schedulers, intervals } = device.costs;
    const byPipe = PIPES.map((pipe) => intervals[pipe]);
    this.schedulers = Array.from({ length: schedulers }, () => new WarpScheduler(byPipe));
  }

  /** A block that the device launched at all fits on an empty multiprocessor. */
  hasRoomFor({ warps, registers, sharedBytes }: Demand): boolean {
    const { residentBlocks, residentWarps, residentSharedBytes, costs } = this.device;
    return (
      this.starts.length === 0 ||
      (this.starts.length < residentBlocks &&
        this.warps + warps <= residentWarps &&
        this.registers + registers <= costs.occupancy.registers &&
        this.sharedBytes + sharedBytes <= residentSharedBytes)
    );
  }

  admit(demand: Demand, start: number): void {
    this.starts.push(start);
    this.occupy(demand, 1);
  }

  retire(demand: Demand, start: number, end: number): void {
    this.activeCycles += Math.max(0, end - Math.max(this.lastEnd, this.starts[0]));
    this.lastEnd = end;
    this.starts.splice(this.starts.indexOf(start), 1);
    this.occupy(demand, -1);
  }

  leastBusyScheduler(): WarpScheduler {
    return this.schedulers.reduce((best, scheduler) => (scheduler.warps < best.warps ? scheduler : best));
  }

  private occupy({ warps, registers, sharedBytes }: Demand, count: number): void {
    this.warps += count * warps;
    this.registers += count * registers;
    this.sharedBytes += count * sharedBytes;
  }
}
