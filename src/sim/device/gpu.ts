import { displayName, elementSizeOf, isHostSymbol, type Program, type Relocation } from '../../isa/program.ts';
import { Image } from '../engine/image.ts';
import type { Machine } from '../machine.ts';
import { SHARED_WINDOW, wideAddress } from '../memory/addresses.ts';
import { type Allocation, GlobalMemory } from '../memory/global.ts';
import { Block } from './block.ts';
import type { Device } from './devices.ts';
import { Launch, type LaunchRequest } from './launch.ts';
import { PROGRESS_MODELS } from './progress.ts';

/** A launch lists the blocks that were passed over, so a huge grid is shuffled within this window. */
const MAX_BLOCKS_PASSED_OVER = 2 ** 14;

/** What a multiprocessor has left for further blocks. */
interface Room {
  blocks: number;
  warps: number;
  sharedBytes: number;
}

/** One device with a program loaded. Only resident blocks exist, so a huge grid costs only time. */
export class Gpu {
  readonly image: Image;
  readonly memory: GlobalMemory;
  readonly residentBlocks = new Set<Block>();
  readonly launches: Launch[] = [];
  /** The host's threads and copies that have not ended. Each is a block of one lane. */
  readonly hostBlocks = new Set<Block>();
  private hostLaunchCount = 0;
  private queued: LaunchRequest[] = [];
  private launchCount = 0;
  private readonly rooms: Room[] = [];
  private nextMultiprocessor = 0;

  /** @param program is linked and verified. */
  constructor(
    readonly machine: Machine,
    readonly device: Device,
    program: Program,
    readonly rank = 0,
    readonly ranks = 1,
  ) {
    this.image = Image.of(program, device.lanes);
    this.memory = new GlobalMemory(machine.arena, machine.events);
    for (const variable of this.image.globalVariables) {
      const { size, space, data = [], relocations = [] } = variable;
      const allocation = this.memory.allocate({
        name: displayName(variable),
        size,
        elementSize: elementSizeOf(variable),
        readOnly: space === 'constant',
        residence: variable.managed ? 'managed' : isHostSymbol(variable) ? 'host' : undefined,
      });
      this.memory.bytes(allocation).set(data);
      for (const relocation of relocations) this.relocate(allocation, relocation);
    }
    machine.gpus.push(this);
  }

  /** A global or constant variable, by its symbol or its name in the source. */
  variable(name: string): Allocation | undefined {
    const { globalVariables } = this.image;
    const variable =
      globalVariables.find((candidate) => candidate.name === name) ??
      globalVariables.find((candidate) => candidate.sourceName === name);
    return variable && this.memory.find(this.image.addressOf(variable.name));
  }

  /** Queues a launch. The machine starts it when it runs. */
  launch(request: LaunchRequest): void {
    if (request.host) this.startHostWork(request);
    else this.queued.push(request);
    this.machine.dispatchSoon();
  }

  get busy(): boolean {
    return this.launches.length > 0 || this.queued.length > 0 || this.hostBlocks.size > 0;
  }

  /** Whether one host thread is all that is at work. */
  get hostIsAlone(): boolean {
    return this.launches.length + this.queued.length === 0 && this.hostBlocks.size === 1;
  }

  /** Starts every launch whose stream is free, and every block that there is room for. */
  dispatch(): void {
    if (this.queued.length > 0) this.startLaunches();
    for (const launch of this.launches) {
      while (launch.startedBlocks < launch.blockCount) {
        const multiprocessor = this.findRoom(launch);
        if (multiprocessor === undefined) break;
        this.startBlock(launch, multiprocessor);
      }
    }
  }

  finishBlock(block: Block): void {
    const { launch } = block;
    const { events } = launch;
    for (const observer of events.blockEnd) observer.blockEnd(block);
    block.release();
    if (this.residentBlocks.delete(block)) this.occupy(block, -1);
    // In a full device, the next block goes where this one was.
    if (launch.startedBlocks < launch.blockCount) this.nextMultiprocessor = block.multiprocessor;
    if (++launch.finishedBlocks === launch.blockCount) {
      if (!this.hostBlocks.delete(block)) this.launches.splice(this.launches.indexOf(launch), 1);
      for (const observer of events.launchEnd) observer.launchEnd(launch);
      launch.release();
    }
    this.machine.dispatchSoon();
  }

  private startHostWork(request: LaunchRequest): void {
    const launch = new Launch(this, request, this.hostLaunchCount++);
    for (const observer of launch.events.launchStart) observer.launchStart(launch);
    const block = new Block(launch, launch.takeBlock(0), 0);
    this.hostBlocks.add(block);
    for (const observer of launch.events.blockStart) observer.blockStart(block);
    this.machine.offer(block.warps[0]);
  }

  private startLaunches(): void {
    const busyStreams = new Set(this.launches.map(({ request }) => request.stream ?? 0));
    const requests = this.queued;
    this.queued = [];
    for (const request of requests) {
      if (busyStreams.has(request.stream ?? 0)) {
        this.queued.push(request);
        continue;
      }
      busyStreams.add(request.stream ?? 0);
      const launch = new Launch(this, request, this.launchCount++);
      if (this.launches.push(launch) === 1) this.nextMultiprocessor = 0;
      for (const observer of this.machine.events.launchStart) observer.launchStart(launch);
    }
  }

  private findRoom(launch: Launch): number | undefined {
    const { multiprocessors } = this.device;
    for (let tried = 0; tried < multiprocessors; tried++) {
      const multiprocessor = (this.nextMultiprocessor + tried) % multiprocessors;
      const { blocks, warps, sharedBytes } = this.roomOn(multiprocessor);
      if (blocks > 0 && warps >= launch.warpsPerBlock && sharedBytes >= launch.sharedBytes) return multiprocessor;
    }
    return undefined;
  }

  private startBlock(launch: Launch, multiprocessor: number): void {
    const { machine } = this;
    const block = new Block(launch, launch.takeBlock(this.chooseBlock(launch)), multiprocessor);
    this.residentBlocks.add(block);
    this.occupy(block, 1);
    this.nextMultiprocessor = multiprocessor + 1;
    for (const observer of machine.events.blockStart) observer.blockStart(block);
    for (const warp of block.warps) machine.offer(warp);
  }

  /** The order matters only where some blocks must wait for room. */
  private chooseBlock(launch: Launch): number {
    const { scheduler } = this.machine;
    const { multiprocessors, residentBlocks, residentWarps, residentSharedBytes, progress } = this.device;
    const unstarted = launch.blockCount - launch.startedBlocks;
    if (!scheduler.choose || unstarted === 1 || PROGRESS_MODELS[progress].startsInOrder) return 0;
    const byShared = launch.sharedBytes > 0 ? residentSharedBytes / launch.sharedBytes : Infinity;
    const each = Math.floor(Math.min(residentBlocks, residentWarps / launch.warpsPerBlock, byShared));
    const allFit = this.launches.length === 1 && launch.blockCount <= each * multiprocessors;
    return allFit ? 0 : scheduler.choose('block', Math.min(unstarted, MAX_BLOCKS_PASSED_OVER), launch);
  }

  private roomOn(multiprocessor: number): Room {
    const { residentBlocks, residentWarps, residentSharedBytes } = this.device;
    this.rooms[multiprocessor] ??= { blocks: residentBlocks, warps: residentWarps, sharedBytes: residentSharedBytes };
    return this.rooms[multiprocessor];
  }

  private occupy({ launch, multiprocessor }: Block, count: number): void {
    const room = this.roomOn(multiprocessor);
    room.blocks -= count;
    room.warps -= count * launch.warpsPerBlock;
    room.sharedBytes -= count * launch.sharedBytes;
  }

  private relocate({ start }: Allocation, { offset, size, symbol, addend }: Relocation): void {
    const { view } = this.machine.arena;
    const base = this.image.addressOf(symbol);
    const address = base + BigInt(addend);
    const isShared = base >> 32n === 0n;
    if (size === 4) view.setUint32(start + offset, Number(BigInt.asUintN(32, address)), true);
    else view.setBigUint64(start + offset, isShared ? wideAddress(SHARED_WINDOW) + address : address, true);
  }
}
