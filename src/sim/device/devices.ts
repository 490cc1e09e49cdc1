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
  readonly multiprocessors: number;
  readonly threadsPerBlock: number;
  readonly sharedBytesPerBlock: number;
  readonly parameterBytes: number;
  // What one multiprocessor holds at once.
  readonly residentBlocks: number;
  readonly residentWarps: number;
  readonly residentSharedBytes: number;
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
    residentBlocks: 32,
    residentWarps: 64,
    residentSharedBytes: 228 * KIB,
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
  },
} as const satisfies Record<DeviceName, Device>;
