import type { DeviceName, ProgressName } from '../../support/names.ts';

export type Target = 'nvptx64' | 'amdgcn';

export interface Device {
  readonly name: DeviceName;
  readonly description: string;
  /** What source code is compiled for, and the processor that the compiler is given. */
  readonly target: Target;
  readonly architecture: string;
  /** From 1 to 64. */
  readonly lanes: number;
  readonly reconvergence: 'lockstep' | 'independent';
  readonly progress: ProgressName;
  /** Whether a schedule may let a load see a stale value. By default it may. */
  readonly memory?: 'weak' | 'sequential';
  readonly multiprocessors: number;
  readonly threadsPerBlock: number;
  readonly sharedBytesPerBlock: number;
  readonly parameterBytes: number;
  /** Without it, the device has no clusters. */
  readonly blocksPerCluster?: number;
  // What one multiprocessor holds at once.
  readonly residentBlocks: number;
  readonly residentWarps: number;
  readonly residentSharedBytes: number;
  /** What the hardware adds to each block's shared memory, and the unit that the sum is rounded up to. */
  readonly reservedSharedBytes: number;
  readonly sharedUnit: number;
  readonly registerFile: RegisterFile;
}

/** A multiprocessor's 32-bit registers. They are split among partitions, and a warp lives in one partition. */
export interface RegisterFile {
  readonly registers: number;
  readonly partitions: number;
  /** A thread's count is rounded up to a multiple of this. */
  readonly unit: number;
  readonly maxPerThread: number;
}

const KIB = 1024;

/** The limits are each device's nominal ones. A scenario can override them. */
export const DEVICES = {
  h100: {
    name: 'h100',
    description: 'NVIDIA H100 SXM',
    target: 'nvptx64',
    architecture: 'sm_90',
    lanes: 32,
    reconvergence: 'independent',
    progress: 'fair',
    multiprocessors: 132,
    threadsPerBlock: 1024,
    sharedBytesPerBlock: 227 * KIB,
    parameterBytes: 32764,
    blocksPerCluster: 16,
    residentBlocks: 32,
    residentWarps: 64,
    residentSharedBytes: 228 * KIB,
    reservedSharedBytes: KIB,
    sharedUnit: 128,
    registerFile: { registers: 64 * KIB, partitions: 4, unit: 8, maxPerThread: 255 },
  },
  p100: {
    name: 'p100',
    description: 'NVIDIA Tesla P100',
    target: 'nvptx64',
    architecture: 'sm_60',
    lanes: 32,
    reconvergence: 'lockstep',
    progress: 'fair',
    multiprocessors: 56,
    threadsPerBlock: 1024,
    sharedBytesPerBlock: 48 * KIB,
    parameterBytes: 4096,
    residentBlocks: 32,
    residentWarps: 64,
    residentSharedBytes: 64 * KIB,
    reservedSharedBytes: 0,
    sharedUnit: 256,
    registerFile: { registers: 64 * KIB, partitions: 2, unit: 8, maxPerThread: 255 },
  },
  mi250: {
    name: 'mi250',
    description: 'AMD Instinct MI250, one die',
    target: 'amdgcn',
    architecture: 'gfx90a',
    lanes: 64,
    reconvergence: 'lockstep',
    progress: 'fair',
    multiprocessors: 104,
    threadsPerBlock: 1024,
    sharedBytesPerBlock: 64 * KIB,
    parameterBytes: 4096,
    residentBlocks: 32,
    residentWarps: 32,
    residentSharedBytes: 64 * KIB,
    reservedSharedBytes: 0,
    sharedUnit: 512,
    registerFile: { registers: 128 * KIB, partitions: 4, unit: 8, maxPerThread: 512 },
  },
  rx7900: {
    name: 'rx7900',
    description: 'AMD Radeon RX 7900 XTX',
    target: 'amdgcn',
    architecture: 'gfx1100',
    lanes: 32,
    reconvergence: 'lockstep',
    progress: 'fair',
    multiprocessors: 96,
    threadsPerBlock: 1024,
    sharedBytesPerBlock: 64 * KIB,
    parameterBytes: 4096,
    residentBlocks: 32,
    residentWarps: 32,
    residentSharedBytes: 64 * KIB,
    reservedSharedBytes: 0,
    sharedUnit: 512,
    registerFile: { registers: 96 * KIB, partitions: 2, unit: 24, maxPerThread: 256 },
  },
  toy: {
    name: 'toy',
    description: 'A four-lane device for teaching',
    target: 'nvptx64',
    architecture: 'sm_60',
    lanes: 4,
    reconvergence: 'lockstep',
    progress: 'fair',
    multiprocessors: 2,
    threadsPerBlock: 1024,
    sharedBytesPerBlock: 48 * KIB,
    parameterBytes: 4096,
    residentBlocks: 8,
    residentWarps: 256,
    residentSharedBytes: 64 * KIB,
    reservedSharedBytes: 0,
    sharedUnit: 1,
    registerFile: { registers: 256 * KIB, partitions: 1, unit: 1, maxPerThread: 255 },
  },
} as const satisfies Record<DeviceName, Device>;
