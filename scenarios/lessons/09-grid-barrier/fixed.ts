import { atomicAdd, atomicLoad, gridDim, kernel } from 'lanewise/device';

export const sum = kernel((arrivals: Global<u32>, partial: Global<u32>, total: Global<u32>) => {
  atomicAdd(partial[0], 2);
  const earlier = atomicAdd(arrivals[0], 1, 'acq_rel');
  if (earlier === gridDim.x - 1) total[0] = atomicLoad(partial[0]);
});
