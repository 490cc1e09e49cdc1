import { atomicAdd, atomicLoad, blockIdx, gridDim, kernel } from 'lanewise/device';

export const sum = kernel((arrivals: Global<u32>, partial: Global<u32>, total: Global<u32>) => {
  atomicAdd(partial[0], 2);
  atomicAdd(arrivals[0], 1, 'release');
  while (atomicLoad(arrivals[0], 'acquire') < gridDim.x) {}
  if (blockIdx.x === 0) total[0] = atomicLoad(partial[0]);
});
