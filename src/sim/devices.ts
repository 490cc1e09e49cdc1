import type { ProgressName } from './progress/models.ts';
import { H100_COSTS } from './timing/costs/h100.ts';
import { MI250_COSTS, P100_COSTS, RX7900_COSTS, TOY_COSTS } from './timing/costs/others.ts';
import type { CostTable } from './timing/costs/table.ts';

export type Target = 'nvptx64' | 'amdgcn';

export interface Device {
  readonly name: string;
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
  readonly costs: CostTable;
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
    costs: H100_COSTS,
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
    costs: P100_COSTS,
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
    costs: MI250_COSTS,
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
    costs: RX7900_COSTS,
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
    costs: TOY_COSTS,
  },
} as const satisfies Record<string, Device>;

export type DeviceName = keyof typeof DEVICES;
export const DEFAULT_DEVICE: DeviceName = 'h100';
