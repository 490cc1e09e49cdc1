import { encode } from '../libc/call.ts';
import { type Device, type Gpu, maxBlockOf, maxGridOf } from '../sim/index.ts';
import type { DeviceName } from '../support/names.ts';
import type { Stored } from './table/c-types.ts';
import { ATTRIBUTES, type Properties } from './types/properties.ts';

const KIB = 2 ** 10;
const MIB = 2 ** 20;
const GIB = 2 ** 30;
const INT_MAX = 2 ** 31 - 1;

/** What programs are told that a device has, so that one which sizes its work by that needs no swapping. */
const SIMULATED_MEMORY_BYTES = 3.5 * GIB;

/** On NVIDIA's devices a kernel must ask for more shared memory than this. */
const DEFAULT_SHARED_LIMIT = 48 * KIB;

interface Card {
  readonly memoryBytes: number;
  /** In kHz. */
  readonly clockRate: number;
  readonly memoryClockRate: number;
  readonly memoryBusWidth: number;
  readonly l2CacheSize: number;
}

/** The H100's figures are recorded. The others are nominal. */
const CARDS: Record<DeviceName, Card> = {
  h100: {
    memoryBytes: 80 * GIB,
    clockRate: 1_980_000,
    memoryClockRate: 2_619_000,
    memoryBusWidth: 5120,
    l2CacheSize: 50 * MIB,
  },
  p100: {
    memoryBytes: 16 * GIB,
    clockRate: 1_480_000,
    memoryClockRate: 715_000,
    memoryBusWidth: 4096,
    l2CacheSize: 4 * MIB,
  },
  mi250: {
    memoryBytes: 64 * GIB,
    clockRate: 1_700_000,
    memoryClockRate: 1_600_000,
    memoryBusWidth: 4096,
    l2CacheSize: 8 * MIB,
  },
  rx7900: {
    memoryBytes: 24 * GIB,
    clockRate: 2_500_000,
    memoryClockRate: 1_250_000,
    memoryBusWidth: 384,
    l2CacheSize: 6 * MIB,
  },
  toy: { memoryBytes: 2 * GIB, clockRate: 1_000_000, memoryClockRate: 1_000_000, memoryBusWidth: 64, l2CacheSize: MIB },
};

/** What the real card has. */
export const memoryBytesOf = ({ name }: Device): number => CARDS[name].memoryBytes;

/** The shared memory that a block may have without asking for more. */
export function defaultSharedLimit({ target, sharedBytesPerBlock }: Device): number {
  return target === 'nvptx64' ? Math.min(sharedBytesPerBlock, DEFAULT_SHARED_LIMIT) : sharedBytesPerBlock;
}

/** sm_90 is 9.0, gfx90a is 9.0 and gfx1100 is 11.0. */
export function capabilityOf({ architecture, target }: Device): { major: number; minor: number } {
  const digits = architecture.slice(3, target === 'nvptx64' ? undefined : -1);
  return { major: Number(digits.slice(0, -1)), minor: Number(digits.slice(-1)) };
}

/** What is the same on every device here. The figures are the H100's, and what Lanewise lacks is left as 0. */
const COMMON: Stored<Properties> = {
  totalConstMem: 64 * KIB,
  memPitch: INT_MAX,
  textureAlignment: 512,
  texturePitchAlignment: 32,
  surfaceAlignment: 512,
  maxTexture1D: 131072,
  maxTexture1DLinear: 2 ** 28,
  maxTexture1DLayered: [32768, 2048],
  maxTexture2D: [131072, 65536],
  maxTexture2DLinear: [131072, 65000, 2097120],
  maxTexture2DLayered: [32768, 32768, 2048],
  maxTexture3D: [16384, 16384, 16384],
  maxTextureCubemap: 32768,
  maxSurface1D: 32768,
  maxSurface2D: [131072, 65536],
  maxSurface3D: [16384, 16384, 16384],
  maxTexture2DGather: [32768, 32768],
  maxTexture3DAlt: [8192, 8192, 32768],
  maxTextureCubemapLayered: [32768, 2046],
  maxSurface1DLayered: [32768, 2048],
  maxSurface2DLayered: [32768, 32768, 2048],
  maxSurfaceCubemap: 32768,
  maxSurfaceCubemapLayered: [32768, 2046],
  asyncEngineCount: 3,
  singleToDoublePrecisionPerfRatio: 2,
  deviceOverlap: 1,
  concurrentKernels: 1,
  canMapHostMemory: 1,
  unifiedAddressing: 1,
  managedMemory: 1,
  concurrentManagedAccess: 1,
  cooperativeLaunch: 1,
  streamPrioritiesSupported: 1,
  computePreemptionSupported: 1,
  memoryPoolsSupported: 1,
  globalL1CacheSupported: 1,
  localL1CacheSupported: 1,
  hostRegisterSupported: 1,
  canUseHostPointerForRegisteredMem: 1,
  ECCEnabled: 1,
};

export function propertiesOf({ device, index }: Gpu): Stored<Properties> {
  const { memoryBytes, ...card } = CARDS[device.name];
  const capability = capabilityOf(device);
  const hasPersistingL2 = device.target === 'nvptx64' && capability.major >= 8;
  const { registers } = device.registerFile;
  return {
    ...COMMON,
    ...card,
    ...capability,
    name: [...encode(device.description)],
    gcnArchName: [...encode(device.architecture)],
    uuid: { bytes: [...encode('Lanewise'), index] },
    pciBusID: index,
    multiGpuBoardGroupID: index,
    totalGlobalMem: Math.min(memoryBytes, SIMULATED_MEMORY_BYTES),
    clockInstructionRate: card.clockRate,
    warpSize: device.lanes,
    multiProcessorCount: device.multiprocessors,
    maxBlocksPerMultiProcessor: device.residentBlocks,
    maxThreadsPerMultiProcessor: device.residentWarps * device.lanes,
    maxThreadsPerBlock: device.threadsPerBlock,
    maxThreadsDim: maxBlockOf(device).map((most) => Math.min(most, device.threadsPerBlock)),
    maxGridSize: maxGridOf(device, [1, 1, 1]).map((most) => Math.min(most, INT_MAX)),
    sharedMemPerBlock: defaultSharedLimit(device),
    sharedMemPerBlockOptin: device.sharedBytesPerBlock,
    sharedMemPerMultiprocessor: device.residentSharedBytes,
    maxSharedMemoryPerMultiProcessor: device.residentSharedBytes,
    reservedSharedMemPerBlock: device.reservedSharedBytes,
    clusterLaunch: Number(device.blocksPerCluster !== undefined),
    regsPerBlock: registers,
    regsPerMultiprocessor: registers,
    persistingL2CacheMaxSize: hasPersistingL2 ? (card.l2CacheSize * 5) / 8 : 0,
    accessPolicyMaxWindowSize: hasPersistingL2 ? 128 * MIB : 0,
  };
}

export function attributeOf(gpu: Gpu, attribute: keyof typeof ATTRIBUTES): number {
  const [, property, index] = ATTRIBUTES[attribute];
  const value = propertiesOf(gpu)[property];
  return (index === undefined ? (value as number | undefined) : (value as number[])[index]) ?? 0;
}
