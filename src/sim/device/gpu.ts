import { Churn } from '../../support/churn.ts';
import type { GpuView } from '../events/views.ts';
import type { BoundsTable } from '../memory/bounds-table.ts';
import type { Allocation } from '../memory/global.ts';
import { Signals } from '../pipeline/signals.ts';
import type { Process } from '../process/process.ts';
import { Block } from './block.ts';
import { Cluster } from './cluster.ts';
import type { Device } from './devices.ts';
import { GpuMemory } from './gpu-memory.ts';
import { Launch, type LaunchRequest } from './launch.ts';
import { blocksPerMultiprocessor, Multiprocessor } from './occupancy.ts';
import { PROGRESS_MODELS } from './progress.ts';

/** A launch lists the blocks that were passed over, so a huge grid is shuffled within this window. */
const MAX_BLOCKS_PASSED_OVER = 2 ** 14;

/** One device. Only resident blocks exist, so a huge grid costs only time. */
export class Gpu implements GpuView {
  readonly device: Device;
  residentBlocks = new Set<Block>();
  readonly launches: Launch[] = [];
  /** For each thread's stack and for the device's `malloc`. A runtime that has such limits sets them. */
  readonly limits = { stackBytes: Infinity, heapBytes: Infinity };
  readonly memory: GpuMemory;
  /** What its warps may address. */
  readonly globalTable: BoundsTable<Allocation>;
  readonly signals: Signals;
  hasUsedHeap = false;
  private readonly churn = new Churn();
  private heapBytes = 0;
  private readonly arriving: { readonly request: LaunchRequest; readonly onEnd: () => void }[] = [];
  private readonly onEnd = new Map<Launch, () => void>();
  private readonly multiprocessors: Multiprocessor[] = [];
  private nextMultiprocessor = 0;
  /** The launches that have found the device full. Only where a block has ended since the last dispatch can they fit. */
  private readonly waitingForRoom = new WeakSet<Launch>();
  private readonly vacated: number[] = [];

  /** @param index among its process's devices. */
  constructor(
    readonly process: Process,
    readonly index: number,
    isOnlyDevice: boolean,
  ) {
    this.device = process.device;
    this.memory = new GpuMemory(process, index, isOnlyDevice);
    this.globalTable = this.memory.table;
    this.signals = new Signals(process.machine);
  }

  /** Whether memory is its own, a peer's, or on no one device. */
  canReach(allocation: Pick<Allocation, 'gpu'>): boolean {
    return this.memory.canReach(allocation);
  }

  /** Takes room in the heap, if there is enough. */
  reserveHeap(bytes: number): boolean {
    this.hasUsedHeap = true;
    if (this.heapBytes + bytes > this.limits.heapBytes) return false;
    this.heapBytes += bytes;
    return true;
  }

  releaseHeap(bytes: number): void {
    this.heapBytes -= bytes;
  }

  /** Starts a launch before the next turn, beside any that are running. Their order is for `Streams` to keep. */
  start(request: LaunchRequest, onEnd: () => void): void {
    this.arriving.push({ request, onEnd });
    this.process.machine.dispatchSoon();
  }

  get busy(): boolean {
    return this.launches.length + this.arriving.length > 0;
  }

  /** Starts the launches that have arrived, and every block that there is room for. */
  dispatch(): void {
    if (this.arriving.length > 0) this.startLaunches();
    for (const launch of this.launches) {
      if (launch.blocksPerCluster > 1) {
        this.startClusters(launch);
        continue;
      }
      while (launch.startedBlocks < launch.blockCount) {
        if (this.process.machine.screening?.withholds(launch)) {
          // The room that is vacated meanwhile is still there if the blocks are handed back.
          this.waitingForRoom.delete(launch);
          break;
        }
        const multiprocessor = this.findRoom(launch);
        if (multiprocessor === undefined) {
          this.waitingForRoom.add(launch);
          break;
        }
        this.occupy(launch, multiprocessor);
        this.startBlock(new Block(launch, launch.takeBlock(this.chooseBlock(launch)), multiprocessor));
      }
    }
    this.vacated.length = 0;
  }

  finishBlock(block: Block): void {
    const { launch } = block;
    const { machine } = this.process;
    const { events } = machine;
    for (const observer of events.blockEnd) observer.blockEnd(block);
    this.signals.blockEnd(block);
    block.release();
    this.residentBlocks.delete(block);
    if (this.churn.isDue(this.residentBlocks)) this.residentBlocks = new Set(this.residentBlocks);
    this.multiprocessorAt(block.multiprocessor).remove(launch.footprint);
    this.vacated.push(block.multiprocessor);
    // In a full device, the next block goes where this one was.
    if (launch.startedBlocks < launch.blockCount) this.nextMultiprocessor = block.multiprocessor;
    if (++launch.finishedBlocks === launch.blockCount) this.finishLaunch(launch);
    machine.dispatchSoon();
  }

  finishLaunch(launch: Launch): void {
    this.launches.splice(this.launches.indexOf(launch), 1);
    for (const observer of this.process.machine.events.launchEnd) observer.launchEnd(launch);
    launch.release();
    this.onEnd.get(launch)?.();
    this.onEnd.delete(launch);
  }

  private startLaunches(): void {
    const { process } = this;
    for (const { request, onEnd } of this.arriving.splice(0)) {
      const launch = new Launch(this, request, process.launchCount++);
      this.onEnd.set(launch, onEnd);
      if (this.launches.push(launch) === 1) this.nextMultiprocessor = 0;
      for (const observer of process.machine.events.launchStart) observer.launchStart(launch);
    }
  }

  private findRoom(launch: Launch): number | undefined {
    const { multiprocessors } = this.device;
    const fits = (multiprocessor: number): boolean =>
      this.multiprocessorAt(multiprocessor).hasRoomFor(launch.footprint);
    if (this.waitingForRoom.has(launch) && !this.vacated.some(fits)) return undefined;
    for (let tried = 0; tried < multiprocessors; tried++) {
      const multiprocessor = (this.nextMultiprocessor + tried) % multiprocessors;
      if (fits(multiprocessor)) return multiprocessor;
    }
    return undefined;
  }

  /** A cluster starts only when there is room for all its blocks. */
  private startClusters(launch: Launch): void {
    while (launch.startedBlocks < launch.blockCount) {
      const places: number[] = [];
      while (places.length < launch.blocksPerCluster) {
        const multiprocessor = this.findRoom(launch);
        if (multiprocessor === undefined) {
          for (const place of places) this.multiprocessorAt(place).remove(launch.footprint);
          return;
        }
        this.occupy(launch, multiprocessor);
        places.push(multiprocessor);
      }
      const cluster = new Cluster();
      const indices = launch.takeCluster(this.chooseBlock(launch));
      const blocks = indices.map((index, rank) => new Block(launch, index, places[rank], cluster));
      for (const block of blocks) this.startBlock(block);
    }
  }

  private occupy({ footprint }: Launch, multiprocessor: number): void {
    this.multiprocessorAt(multiprocessor).add(footprint);
    this.nextMultiprocessor = multiprocessor + 1;
  }

  private startBlock(block: Block): void {
    const { machine } = this.process;
    this.residentBlocks.add(block);
    for (const observer of machine.events.blockStart) observer.blockStart(block);
    machine.offerBlock(block);
  }

  /** The order matters only where some blocks must wait for room. */
  private chooseBlock(launch: Launch): number {
    const { scheduler } = this.process.machine;
    const { multiprocessors, progress } = this.device;
    const unstarted = launch.blockCount - launch.startedBlocks;
    if (!scheduler.choose || unstarted === 1 || PROGRESS_MODELS[progress].startsInOrder) return 0;
    const each = blocksPerMultiprocessor(this.device, launch.footprint);
    const allFit = this.launches.length === 1 && launch.blockCount <= each * multiprocessors;
    return allFit ? 0 : scheduler.choose('block', Math.min(unstarted, MAX_BLOCKS_PASSED_OVER), launch);
  }

  private multiprocessorAt(multiprocessor: number): Multiprocessor {
    this.multiprocessors[multiprocessor] ??= new Multiprocessor(this.device);
    return this.multiprocessors[multiprocessor];
  }
}
