import { displayName, elementSizeOf, type Kernel } from '../../isa/program.ts';
import { alignUp } from '../../support/align.ts';
import { Fault } from '../../support/findings.ts';
import type { Routine } from '../engine/routine.ts';
import { DYNAMIC_SHARED_ID } from '../engine/shared-addresses.ts';
import type { LaunchView } from '../events/views.ts';
import { narrowAddress, OFFSET_BITS, type Region } from '../memory/addresses.ts';
import { type Bounds, BoundsTable } from '../memory/bounds-table.ts';
import type { Allocation } from '../memory/global.ts';
import type { Origin } from '../process/work.ts';
import type { Agent } from '../schedule/scheduler.ts';
import { likelyElementsOf } from '../screening/workload.ts';
import { blocksOfCluster, ONE_BLOCK } from './cluster.ts';
import { type Dim3, volume } from './dim3.ts';
import type { Gpu } from './gpu.ts';
import { fitLaunch, refusedLaunch } from './launch-limits.ts';
import { type BlockFootprint, footprintOf } from './occupancy.ts';
import type { RegisterCount } from './occupancy-registers.ts';
import { SpecialRegisters } from './special-registers.ts';

export interface LaunchRequest {
  /** The kernel's symbol. */
  readonly kernel: string;
  readonly grid: Dim3;
  readonly block: Dim3;
  /** The blocks in each cluster. By default, as the kernel says, or else one. */
  readonly cluster?: Dim3;
  readonly dynamicShared?: number;
  /** Packed as `parameterLayout` says. A pointer to shared memory is given as the number of bytes that it needs. */
  readonly parameters?: Uint8Array;
  /** OpenCL's work dimension. By default, the last in which the launch is larger than 1. */
  readonly dimensions?: number;
  /** Whether its blocks may meet at the grid's barrier. By default they may. */
  readonly cooperative?: boolean;
  /** The stream that it was queued on, which `Streams` fills in. */
  readonly stream?: number;
  readonly origin?: Origin;
}

export interface ParameterLayout {
  readonly offsets: readonly number[];
  /** Without padding after the last. */
  readonly size: number;
}

export function parameterLayout({ parameters }: Kernel): ParameterLayout {
  let size = 0;
  const offsets = parameters.map((parameter) => {
    const offset = alignUp(size, parameter.align);
    size = offset + parameter.size;
    return offset;
  });
  return { offsets, size };
}

/** Enough for any atomic access. */
const MIN_SHARED_ALIGN = 8;
const MAX_ALIGN = 16;

/** One kernel launch, from its start to the end of its last block. */
export class Launch implements Agent, LaunchView {
  readonly routine: Routine;
  readonly threadsPerBlock: number;
  readonly warpsPerBlock: number;
  readonly blockCount: number;
  readonly clusterShape: Dim3;
  readonly blocksPerCluster: number;
  readonly specialRegisters: SpecialRegisters = new SpecialRegisters(this);
  readonly sharedTable: BoundsTable<Region & Bounds>;
  /** The shared memory that a block asks for, and what it takes here with each variable aligned. */
  sharedBytes = 0;
  sharedFootprint = 0;
  /** Where the `scratch` variables lie in a block's shared memory. */
  readonly sharedScratch: { start: number; size: number }[] = [];
  /** What each block takes of a multiprocessor. */
  readonly footprint: BlockFootprint;
  /** Set if a known count of registers went into the footprint. An estimate never does, so it proves no hang. */
  readonly registers?: RegisterCount;
  /** The value of each of the kernel's parameter registers. */
  readonly arguments: readonly bigint[];
  startedBlocks = 0;
  finishedBlocks = 0;
  /** The highest index of a block that has taken a step. */
  highestStepped = -1;
  /** The arguments that are structures, each in memory of its own. */
  readonly aggregates: Allocation[] = [];
  /** Blocks that were passed over when a later one was chosen to start. Ascending. */
  readonly skipped: number[] = [];
  private elements: number | undefined = undefined;

  /** @param index counts the process's launches from 0. */
  constructor(
    readonly gpu: Gpu,
    readonly request: LaunchRequest,
    readonly index: number,
  ) {
    this.routine = gpu.process.image.routine(request.kernel);
    this.threadsPerBlock = volume(request.block);
    this.warpsPerBlock = Math.ceil(this.threadsPerBlock / gpu.device.lanes);
    this.blockCount = volume(request.grid);
    this.sharedTable = new BoundsTable(gpu.process.arena);
    const kernel = this.routine.fn.kernel ?? this.refuse('it is not a kernel');
    this.clusterShape = request.cluster ?? kernel.cluster ?? ONE_BLOCK;
    this.blocksPerCluster = volume(this.clusterShape);
    this.layOutShared();
    this.arguments = this.unpack(kernel);
    const fit = fitLaunch(gpu.process, request, this.sharedBytes);
    if ('reason' in fit) this.refuse(fit.reason);
    this.registers = fit.registers?.source === 'estimate' ? undefined : fit.registers;
    this.footprint = footprintOf(gpu.device, this.threadsPerBlock, this.sharedBytes, this.registers?.count);
  }

  get name(): string {
    return `r${this.gpu.process.rank}.k${this.index}`;
  }

  get kernelName(): string {
    return displayName(this.routine.fn);
  }

  /** A guess at its size, in the elements that its threads will work on. */
  get likelyElements(): number {
    this.elements ??= likelyElementsOf(this.gpu.process, this.request);
    return this.elements;
  }

  get dimensions(): number {
    const { grid, block, dimensions } = this.request;
    return dimensions ?? Math.max(1, grid.findLastIndex((size, axis) => size * block[axis] > 1) + 1);
  }

  /** The index of the block that is `rank`th among those that have not started. */
  takeBlock(rank: number): number {
    if (rank === 0 && this.skipped.length === 0) return this.startedBlocks++;
    let unseen = this.startedBlocks++ + this.skipped.length;
    while (this.skipped.length <= rank) this.skipped.push(unseen++);
    return this.skipped.splice(rank, 1)[0];
  }

  /** The same for all the blocks of that one's cluster, by their ranks in it. */
  takeCluster(rank: number): number[] {
    const { skipped } = this;
    const chosen = this.takeBlock(rank);
    const indices = blocksOfCluster(this.request.grid, this.clusterShape, chosen);
    for (const index of indices) {
      const unseen = this.startedBlocks + skipped.length;
      if (index !== chosen) this.takeBlock(index < unseen ? skipped.indexOf(index) : skipped.length + index - unseen);
    }
    return indices;
  }

  /** The shared address whose low 18 bits a `wgmma` descriptor has. */
  sharedAddressAt(lowBits: number): number | undefined {
    const holds = (entry: Region | undefined): boolean => {
      const offset = lowBits - (entry?.origin ?? 0);
      return entry !== undefined && offset >= 0 && offset < entry.size;
    };
    const { entries } = this.sharedTable;
    const id = entries.findIndex(holds);
    if (id !== entries.findLastIndex(holds))
      this.refuse('its shared variables do not fit the range of a wgmma descriptor');
    return id < 0 ? undefined : narrowAddress(id) + lowBits;
  }

  release(): void {
    this.specialRegisters.release();
    this.sharedTable.release();
    for (const aggregate of this.aggregates) this.gpu.process.memory.free(aggregate);
  }

  private layOutShared(): void {
    const { image } = this.gpu.process;
    const variables = image.sharedVariablesOf(this.request.kernel);
    for (const variable of variables.filter(({ dynamic }) => !dynamic)) {
      const address = Number(image.addressOf(variable.name));
      const id = address >>> OFFSET_BITS;
      const origin = address - narrowAddress(id);
      this.addShared(
        id,
        { name: displayName(variable), size: variable.size, elementSize: elementSizeOf(variable), origin },
        variable.align,
      );
      if (variable.scratch)
        this.sharedScratch.push({ start: this.sharedFootprint - variable.size, size: variable.size });
    }
    const dynamic = variables.find((variable) => variable.dynamic);
    const name = dynamic ? displayName(dynamic) : 'dynamic shared memory';
    this.addShared(DYNAMIC_SHARED_ID, { name, size: this.request.dynamicShared ?? 0 }, MAX_ALIGN);
  }

  private addShared(id: number, region: Region, align: number): void {
    const start = alignUp(this.sharedFootprint, Math.max(align, MIN_SHARED_ALIGN));
    this.sharedTable.set(id, { ...region, start });
    this.sharedFootprint = start + region.size;
    if (region.size > 0) this.sharedBytes = alignUp(this.sharedBytes, align) + region.size;
  }

  private unpack(kernel: Kernel): bigint[] {
    const { offsets, size: total } = parameterLayout(kernel);
    const packed = this.request.parameters ?? new Uint8Array();
    if (packed.length < total) this.refuse(`it takes ${total} bytes of arguments and was given ${packed.length}`);
    const { memory, image } = this.gpu.process;
    return kernel.parameters.map(({ name, type, size, space }, i) => {
      const bytes = packed.subarray(offsets[i], offsets[i] + size);
      if (type === 'aggregate') {
        const aggregate = memory.allocate({ name, size, readOnly: true });
        memory.bytes(aggregate).set(bytes);
        this.aggregates.push(aggregate);
        return aggregate.address;
      }
      const value = bytes.reduceRight((high, byte) => (high << 8n) | BigInt(byte), 0n);
      if (space !== 'shared') return value;
      this.addShared(image.freeSharedId + i, { name, size: Number(value) }, MAX_ALIGN);
      return BigInt(narrowAddress(image.freeSharedId + i));
    });
  }

  private refuse(reason: string): never {
    throw new Fault(refusedLaunch(this.routine.fn, reason));
  }
}
