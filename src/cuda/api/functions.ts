// A kernel's attributes and occupancy. Each of these calls loads the kernel.

import type { DeviceFunction } from '../../isa/program.ts';
import { blocksPerMultiprocessor, footprintOf, volume, warpsByRegisters } from '../../sim/index.ts';
import { kernelAt } from '../kernels.ts';
import {
  allowedClusterBlocks,
  allowedDynamicShared,
  dimensionsOf,
  launchOptions,
  loadKernel,
  staticSharedBytes,
} from '../launches.ts';
import { capabilityOf } from '../properties.ts';
import { constPointerTo, enumeration, INT, pointerTo, SIZE, struct, UNSIGNED } from '../table/c-types.ts';
import { call, type Entries } from '../table/entry.ts';
import { BANK_SIZE, CACHE_PREFERENCE, KERNEL } from '../types/common.ts';
import { LAUNCH_CONFIGURATION } from '../types/launch-attributes.ts';
import type { ApiCall } from './call.ts';

const ATTRIBUTES = struct('cudaFuncAttributes', {
  sharedSizeBytes: SIZE,
  constSizeBytes: SIZE,
  localSizeBytes: SIZE,
  maxThreadsPerBlock: INT,
  numRegs: INT,
  ptxVersion: INT,
  binaryVersion: INT,
  cacheModeCA: INT,
  maxDynamicSharedSizeBytes: INT,
  preferredShmemCarveout: INT,
});

const ATTRIBUTE = enumeration('cudaFuncAttribute', {
  cudaFuncAttributeMaxDynamicSharedMemorySize: 8,
  cudaFuncAttributePreferredSharedMemoryCarveout: 9,
  cudaFuncAttributeNonPortableClusterSizeAllowed: 14,
});

export const CARVEOUT = enumeration('cudaSharedCarveout', {
  cudaSharedmemCarveoutDefault: -1,
  cudaSharedmemCarveoutMaxL1: 0,
  cudaSharedmemCarveoutMaxShared: 100,
});

function kernelOf(api: ApiCall, address: bigint): DeviceFunction {
  const fn = kernelAt(api.host, address) ?? api.reject('cudaErrorInvalidDeviceFunction');
  loadKernel(api, fn);
  return fn;
}

function activeBlocks({ process, gpu }: ApiCall, fn: DeviceFunction, threads: number, dynamicShared: number): number {
  const { device, registers } = process;
  if (threads > device.threadsPerBlock || dynamicShared > allowedDynamicShared(gpu, fn)) return 0;
  const sharedBytes = staticSharedBytes(process, fn) + dynamicShared;
  return blocksPerMultiprocessor(device, footprintOf(device, threads, sharedBytes, registers.of(fn).count));
}

const OCCUPANCY = { numBlocks: pointerTo(INT), func: KERNEL, blockSize: INT, dynamicSMemSize: SIZE };
const OCCUPANCY_QUERY = call(OCCUPANCY, (api, { numBlocks, func, blockSize, dynamicSMemSize }) => {
  api.require(blockSize > 0);
  api.store(numBlocks, activeBlocks(api, kernelOf(api, func), blockSize, dynamicSMemSize));
});

export const FUNCTION_CALLS: Entries = {
  cudaFuncGetAttributes: call({ attr: pointerTo(ATTRIBUTES), func: KERNEL }, (api, { attr, func }) => {
    const { process, gpu } = api;
    const { device, image } = process;
    const fn = kernelOf(api, func);
    const { count } = process.registers.of(fn);
    const { major, minor } = capabilityOf(device);
    const constants = image.globalVariables.filter(({ space, location }) => space === 'constant' && !location.library);
    const byRegisters = warpsByRegisters(device, count) * device.lanes;
    api.store(attr, {
      sharedSizeBytes: staticSharedBytes(process, fn),
      constSizeBytes: constants.reduce((sum, { size }) => sum + size, 0),
      localSizeBytes: fn.locals.reduce((sum, { size }) => sum + size, 0),
      maxThreadsPerBlock: Math.min(fn.kernel?.maxThreads ?? Infinity, device.threadsPerBlock, byRegisters),
      numRegs: count,
      ptxVersion: 10 * major + minor,
      binaryVersion: 10 * major + minor,
      maxDynamicSharedSizeBytes: allowedDynamicShared(gpu, fn),
      preferredShmemCarveout: api.device.kernel(fn).carveout ?? CARVEOUT.numbers.cudaSharedmemCarveoutDefault,
    });
  }),

  cudaFuncSetAttribute: call({ func: KERNEL, attr: ATTRIBUTE, value: INT }, (api, { func, attr, value }) => {
    const fn = kernelOf(api, func);
    api.require(attr);
    if (attr === 'cudaFuncAttributeMaxDynamicSharedMemorySize') {
      api.require(value >= 0 && staticSharedBytes(api.process, fn) + value <= api.gpu.device.sharedBytesPerBlock);
      api.device.kernel(fn).maxDynamicShared = value;
    } else if (attr === 'cudaFuncAttributePreferredSharedMemoryCarveout') {
      api.require(value >= -1 && value <= 100);
      api.device.kernel(fn).carveout = value;
    } else if (attr === 'cudaFuncAttributeNonPortableClusterSizeAllowed') {
      api.device.kernel(fn).allowsLargeClusters = value !== 0;
    }
  }),

  // These two change only speed.
  cudaFuncSetCacheConfig: call({ func: KERNEL, cacheConfig: CACHE_PREFERENCE }, (api, { func, cacheConfig }) => {
    kernelOf(api, func);
    api.require(cacheConfig);
  }),
  cudaFuncSetSharedMemConfig: call({ func: KERNEL, config: BANK_SIZE }, (api, { func, config }) => {
    kernelOf(api, func);
    api.require(config);
  }),

  cudaOccupancyMaxActiveBlocksPerMultiprocessor: OCCUPANCY_QUERY,
  // The one flag is about caching on Maxwell.
  cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: {
    ...OCCUPANCY_QUERY,
    parameters: { ...OCCUPANCY, flags: UNSIGNED },
  },

  // Any multiprocessors can make up a cluster here. A GPU's must be neighbours, so it may fit a few clusters fewer.
  cudaOccupancyMaxActiveClusters: call(
    { numClusters: pointerTo(INT), func: KERNEL, launchConfig: constPointerTo(LAUNCH_CONFIGURATION) },
    (api, { numClusters, func, launchConfig }) => {
      const fn = kernelOf(api, func);
      const { blockDim, dynamicSmemBytes, attrs, numAttrs } = api.load(launchConfig);
      const shape = launchOptions(api, api.loadAll(attrs, numAttrs)).cluster ?? fn.kernel?.cluster;
      const [threads, blocks] = [volume(dimensionsOf(blockDim)), shape ? volume(shape) : 0];
      if (blocks === 0 || blocks > allowedClusterBlocks(api.gpu, fn)) api.reject('cudaErrorInvalidClusterSize');
      api.require(threads > 0);
      const resident = api.gpu.device.multiprocessors * activeBlocks(api, fn, threads, dynamicSmemBytes);
      api.store(numClusters, Math.floor(resident / blocks));
    },
  ),
  cudaOccupancyMaxPotentialClusterSize: call(
    { clusterSize: pointerTo(INT), func: KERNEL, launchConfig: constPointerTo(LAUNCH_CONFIGURATION) },
    (api, { clusterSize, func }) => {
      const fn = kernelOf(api, func);
      api.store(clusterSize, fn.kernel?.cluster ? volume(fn.kernel.cluster) : allowedClusterBlocks(api.gpu, fn));
    },
  ),

  cudaOccupancyAvailableDynamicSMemPerBlock: call(
    { dynamicSmemSize: pointerTo(SIZE), func: KERNEL, numBlocks: INT, blockSize: INT },
    (api, { dynamicSmemSize, func, numBlocks, blockSize }) => {
      const fn = kernelOf(api, func);
      api.require(numBlocks > 0 && blockSize > 0 && activeBlocks(api, fn, blockSize, 0) >= numBlocks);
      // An H100 leaves its own reserve out of this sum.
      const { residentSharedBytes, sharedUnit } = api.gpu.device;
      const share = sharedUnit * Math.floor(residentSharedBytes / numBlocks / sharedUnit);
      api.store(
        dynamicSmemSize,
        Math.min(share - staticSharedBytes(api.process, fn), allowedDynamicShared(api.gpu, fn)),
      );
    },
  ),
};
