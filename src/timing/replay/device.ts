import type { LaunchView } from '../../sim/index.ts';
import type { CompiledRegion } from '../backend/plan.ts';
import { estimateRegisters } from '../backend/registers.ts';
import type { CostedDevice } from '../costs/index.ts';
import type { CostTable } from '../costs/table.ts';
import type { MissCosts } from '../sampling/l2-contents.ts';
import type { WarpTrace } from '../trace.ts';
import { TimedBlock } from './block.ts';
import { Calendar } from './calendar.ts';
import { type Background, L2 } from './l2.ts';
import { type CrossbarPort, LoadStoreUnit } from './load-store.ts';
import { type Demand, Multiprocessor } from './multiprocessor.ts';
import type { Scoreboard, WaitCounts } from './scoreboard.ts';
import type { ReplayContext, TimedWarp } from './warp.ts';

const NO_WAITS: WaitCounts = { waitcnts: 0, vmcntWaits: 0, lgkmcntWaits: 0 };

/** A launch whose blocks have not all been timed. */
interface TimedLaunch {
  readonly launch: LaunchView;
  /** How many of its blocks are timed. */
  readonly blockCount: number;
  /** The launches that the simulator had finished when this one started, and that it therefore follows. */
  readonly after: readonly TimedLaunch[];
  hasRun: boolean;
  readonly demand: Demand;
  /** The traces of the blocks that have begun to run and have no multiprocessor yet, from `placed` on. */
  readonly waiting: Map<number, readonly WarpTrace[]>;
  placed: number;
  ended: number;
  /** The multiprocessors that have had a block of it. */
  readonly visited: Set<Multiprocessor>;
}

/** Replays the traces of one device's warps in the order of its own clock, and places their blocks by it. */
export class TimedDevice implements ReplayContext {
  readonly costs: CostTable;
  readonly calendar = new Calendar<TimedWarp>();
  readonly waitCounts?: WaitCounts;
  readonly spareScoreboards: Scoreboard[] = [];
  private readonly l2: L2;
  private readonly multiprocessors: Multiprocessor[] = [];
  private readonly ports: CrossbarPort[] = [];
  private launches: TimedLaunch[] = [];
  private readonly blocks = new Set<TimedBlock>();
  /** Warps that time has passed by, as they had no records. */
  private passedOver: TimedWarp[] = [];
  private nextMultiprocessor = 0;
  private dispatcherFree = 0;
  private needsDispatch = false;

  constructor(
    private readonly device: CostedDevice,
    readonly units: readonly CompiledRegion[],
    readonly backlog: { words: number },
    background?: Background,
  ) {
    this.costs = device.costs;
    this.l2 = new L2(this.costs, background);
    if (this.costs.waitCounters) this.waitCounts = { ...NO_WAITS };
  }

  /** From now on it is not the only model of the device, so its own L2 may lack what the other has fetched. */
  useContents(contents: MissCosts): void {
    this.l2.contents = contents;
  }

  addLaunch(launch: LaunchView, blockCount: number): void {
    const { registersPerThread, reservedSharedBytes } = this.costs.occupancy;
    const warps = launch.warpsPerBlock;
    const registers = Math.min(estimateRegisters(launch.routine), registersPerThread) * warps * this.device.lanes;
    const demand = { warps, registers, sharedBytes: launch.sharedBytes + reservedSharedBytes };
    if (this.launches.length === 0) this.nextMultiprocessor = 0;
    const after = this.launches.filter(({ hasRun }) => hasRun);
    this.launches.push({
      launch,
      blockCount,
      after,
      hasRun: false,
      demand,
      waiting: new Map(),
      placed: 0,
      ended: 0,
      visited: new Set(),
    });
  }

  launchHasRun(launch: LaunchView): void {
    for (const timed of this.launches) timed.hasRun ||= timed.launch === launch;
  }

  addBlock(launch: LaunchView, traces: readonly WarpTrace[]): void {
    const { waiting, placed } = this.launches.find((timed) => timed.launch === launch) as TimedLaunch;
    waiting.set(placed + waiting.size, traces);
    this.needsDispatch = true;
  }

  /** Goes on for as long as every warp that is due has records. So no warp gains from having been run early. */
  advance(): void {
    const { calendar } = this;
    if (this.passedOver.length > 0) this.recall();
    while (!this.needsDispatch || this.dispatch()) {
      const warp = calendar.peek();
      if (warp === undefined || warp.isStarved) return;
      calendar.remove(warp);
      warp.step();
    }
  }

  /** Goes on until the traces hold at most `words`, without the warps that lag and, if need be, over the occupancy. */
  force(words: number): void {
    const { calendar, backlog } = this;
    this.recall();
    while (backlog.words > words) {
      if (this.needsDispatch) this.dispatch();
      const warp = calendar.peek();
      if (warp === undefined) {
        if (this.overbook() || this.releaseParked()) continue;
        return;
      }
      calendar.remove(warp);
      if (warp.isStarved) this.passedOver.push(warp);
      else warp.step();
    }
  }

  /** For when every trace is complete. It gives the busiest multiprocessor's cycles, and starts counting afresh. */
  drain(): { cycles: number; waitCounts: Partial<WaitCounts> } {
    this.force(0);
    this.launches = [];
    const cycles = Math.max(0, ...this.multiprocessors.map(({ activeCycles }) => activeCycles));
    for (const multiprocessor of this.multiprocessors) multiprocessor.activeCycles = 0;
    const waitCounts = { ...this.waitCounts };
    if (this.waitCounts) Object.assign(this.waitCounts, NO_WAITS);
    return { cycles, waitCounts };
  }

  private recall(): void {
    const { calendar, passedOver } = this;
    this.passedOver = passedOver.filter((warp) => warp.isStarved);
    for (const warp of passedOver.filter((other) => !other.isStarved)) {
      warp.ready = Math.max(warp.ready, calendar.now);
      calendar.add(warp);
    }
  }

  /** Returns false if there is room for a block that has not begun to run. */
  private dispatch(): boolean {
    for (const timed of this.launches) {
      const { blockCount, after, demand, waiting } = timed;
      if (after.some((earlier) => earlier.ended < earlier.blockCount)) continue;
      while (timed.placed < blockCount) {
        const multiprocessor = this.findRoom(demand);
        if (!multiprocessor) break;
        if (waiting.size === 0) return false;
        this.place(timed, multiprocessor);
      }
    }
    this.needsDispatch = false;
    return true;
  }

  private findRoom(demand: Demand): Multiprocessor | undefined {
    const count = this.device.multiprocessors;
    for (let tried = 0; tried < count; tried++) {
      const multiprocessor = this.multiprocessorAt(this.nextMultiprocessor);
      if (multiprocessor.hasRoomFor(demand)) return multiprocessor;
      this.nextMultiprocessor = (this.nextMultiprocessor + 1) % count;
    }
    return undefined;
  }

  /** The first blocks go to multiprocessors that share no port. */
  private multiprocessorAt(index: number): Multiprocessor {
    const { device, costs } = this;
    if (!this.multiprocessors[index]) {
      const port = index % Math.ceil(device.multiprocessors / costs.port.multiprocessors);
      this.ports[port] ??= { free: 0 };
      this.multiprocessors[index] = new Multiprocessor(
        device,
        new LoadStoreUnit(costs, this.l2, this.ports[port], port % 2),
      );
    }
    return this.multiprocessors[index];
  }

  private place(timed: TimedLaunch, multiprocessor: Multiprocessor): void {
    const { demand, waiting, visited } = timed;
    const { first, block: setUp, blockInterval, warpInterval, turnaround } = this.costs.launch;
    const { now } = this.calendar;
    this.dispatcherFree = Math.max(this.dispatcherFree, now) + blockInterval;
    const start = Math.max(this.dispatcherFree, now + (timed.ended > 0 ? turnaround : 0));
    if (!visited.has(multiprocessor)) {
      visited.add(multiprocessor);
      multiprocessor.launcherFree = start + setUp + first;
      multiprocessor.loadStore.hasMap = false;
      multiprocessor.loadStore.l1.reset(this.l1BytesBeside(demand));
    }
    multiprocessor.admit(demand, start);
    const traces = waiting.get(timed.placed) as readonly WarpTrace[];
    waiting.delete(timed.placed++);
    const block = new TimedBlock(this, multiprocessor, traces, () => this.retire(timed, block, start));
    this.blocks.add(block);
    for (const warp of block.warps) {
      multiprocessor.launcherFree = Math.max(multiprocessor.launcherFree, start + setUp) + warpInterval;
      warp.ready = multiprocessor.launcherFree;
      this.calendar.add(warp);
    }
    this.nextMultiprocessor = (this.nextMultiprocessor + 1) % this.device.multiprocessors;
  }

  private retire(timed: TimedLaunch, block: TimedBlock, start: number): void {
    const { multiprocessor } = block;
    multiprocessor.retire(timed.demand, start, this.calendar.now);
    this.blocks.delete(block);
    this.nextMultiprocessor = this.multiprocessors.indexOf(multiprocessor);
    if (++timed.ended === timed.blockCount) this.launches = this.launches.filter((other) => other !== timed);
    this.needsDispatch = true;
  }

  /** What is left once shared memory has been set aside for as many blocks as can be resident. */
  private l1BytesBeside({ warps, sharedBytes }: Demand): number {
    const { residentBlocks, residentWarps, residentSharedBytes } = this.device;
    const { bytes, unified } = this.costs.l1;
    const blocks = Math.min(residentBlocks, Math.floor(residentWarps / warps));
    return unified ? bytes - Math.min(blocks * sharedBytes, residentSharedBytes) : bytes;
  }

  private overbook(): boolean {
    const timed = this.launches.find(({ waiting }) => waiting.size > 0);
    if (timed) this.place(timed, this.multiprocessorAt(this.nextMultiprocessor));
    return timed !== undefined;
  }

  private releaseParked(): boolean {
    const parked = [...this.blocks].flatMap(({ warps }) => warps.filter((warp) => warp.parked));
    for (const warp of parked) if (warp.parked) warp.release();
    return parked.length > 0;
  }
}
