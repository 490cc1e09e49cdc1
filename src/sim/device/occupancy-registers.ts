/*
 * How many registers a kernel's threads have. Only the vendor's back end knows, and asking it takes a second or more, so
 * a launch asks only when the answer could change what the program does. Without it there is an estimate: the most
 * words that are live at once, within what the launch bounds leave.
 */

import { type DeviceFunction, displayName } from '../../isa/program.ts';
import type { Image } from '../engine/image.ts';
import { type Routine, reachableFrom } from '../engine/routine.ts';
import type { Device } from './devices.ts';
import { blocksPerMultiprocessor, footprintOf, registersForWarps } from './occupancy.ts';

export interface RegisterCount {
  /** For each thread. */
  readonly count: number;
  readonly source: 'scenario' | 'ptxas' | 'amdgcn' | 'estimate';
}

export interface RegisterSource {
  /** The scenario's counts, by a kernel's symbol or its name in the source. */
  readonly stated?: Readonly<Record<string, number>>;
  /** Asks the vendor's back end, if it is installed. It remembers its answers. */
  readonly measure?: (kernel: DeviceFunction) => RegisterCount | undefined;
}

/** The figures of a launch that occupancy depends on. */
export interface LaunchSize {
  readonly threads: number;
  readonly sharedBytes: number;
  readonly blocks: number;
  readonly cooperative?: boolean;
}

interface Demand {
  /** The most 32-bit words that are live at once in any function that the kernel calls. */
  readonly liveWords: number;
  /** Whether it has a loop that waits for another thread. Only then can residency change its outcome. */
  readonly waits: boolean;
}

/** No kernel has fewer, since addresses and indices need some. */
const MIN_REGISTERS = 8;
/** A back end hoists loads and inlines library functions, so it needs more than are live here, but rarely past this. */
const atMost = (liveWords: number): number => Math.ceil(1.5 * liveWords) + 32;
/** It also recomputes values to save registers, so a launch is refused on an estimate only if this does not fit. */
const atLeast = (liveWords: number): number => Math.floor(liveWords / 1.5);

const demands = new WeakMap<Routine, Demand>();

export class RegisterCounts {
  constructor(
    private readonly image: Image,
    private readonly device: Device,
    private readonly source: RegisterSource = {},
  ) {}

  /** The best count that can be had, for a program that asks. */
  of(kernel: DeviceFunction): RegisterCount {
    return this.stated(kernel) ?? this.source.measure?.(kernel) ?? this.estimate(kernel, Math.ceil);
  }

  /** The count, if it could keep a block from starting or leave a waiting block without those that it waits for. */
  forLaunch(kernel: DeviceFunction, size: LaunchSize): RegisterCount | undefined {
    const stated = this.stated(kernel);
    if (stated) return stated;
    const { device } = this;
    const resident = (registers?: number): number =>
      device.multiprocessors *
      blocksPerMultiprocessor(device, footprintOf(device, size.threads, size.sharedBytes, registers));
    const atWorst = resident(this.estimate(kernel, atMost).count);
    const mustAllFit = size.cooperative || this.demandOf(kernel).waits;
    const matters = atWorst === 0 || (mustAllFit && size.blocks > atWorst && size.blocks <= resident());
    return matters ? (this.source.measure?.(kernel) ?? this.estimate(kernel, atLeast)) : undefined;
  }

  private stated(kernel: DeviceFunction): RegisterCount | undefined {
    const { stated = {} } = this.source;
    const name = [kernel.name, displayName(kernel)].find((key) => Object.hasOwn(stated, key));
    return name === undefined ? undefined : { count: stated[name], source: 'scenario' };
  }

  private estimate(kernel: DeviceFunction, scale: (liveWords: number) => number): RegisterCount {
    const wanted = Math.max(scale(this.demandOf(kernel).liveWords), MIN_REGISTERS);
    return { count: Math.min(wanted, this.ceiling(kernel)), source: 'estimate' };
  }

  /** The back end spills to keep within the launch bounds. AMD's takes a kernel without any to have the largest block. */
  private ceiling({ kernel }: DeviceFunction): number {
    const { device } = this;
    const { maxThreads = device.target === 'amdgcn' ? device.threadsPerBlock : 1, minBlocks = 1 } = kernel ?? {};
    const warps = Math.min(minBlocks * Math.ceil(maxThreads / device.lanes), device.residentWarps);
    return Math.min(registersForWarps(device, warps), kernel?.maxRegisters ?? Infinity);
  }

  private demandOf({ name }: DeviceFunction): Demand {
    const kernel = this.image.routine(name);
    let demand = demands.get(kernel);
    if (!demand) {
      const routines = reachableFrom(kernel);
      const waits = routines.some((routine) =>
        routine.code.some(({ kind }, pc) => kind === 'latch' && routine.polls(pc)),
      );
      demand = { liveWords: Math.max(...routines.map(peakLiveWords)), waits };
      demands.set(kernel, demand);
    }
    return demand;
  }
}

/** A kernel's parameters do not count, since they stay in constant memory. */
function peakLiveWords({ fn, liveness }: Routine): number {
  const ranges = liveness.ranges();
  if (fn.kernel) for (const { id } of fn.parameters) ranges.delete(id);
  const changes = [...ranges.values()].flatMap(({ register: { width }, start, end }) => [
    { pc: start, words: width / 32 },
    { pc: end, words: -width / 32 },
  ]);
  let live = 0;
  let peak = 0;
  for (const { words } of changes.sort((a, b) => a.pc - b.pc || a.words - b.words)) {
    live += words;
    peak = Math.max(peak, live);
  }
  return peak;
}
