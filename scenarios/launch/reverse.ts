import { blockDim, kernel, syncThreads, threadIdx } from 'lanewise/device';

/** Reverses a block's values by way of local memory, which the launch sizes. */
export const reverse = kernel((values: Global<i32>, tile: Shared<i32>) => {
  tile[threadIdx.x] = values[threadIdx.x];
  syncThreads();
  values[threadIdx.x] = tile[blockDim.x - 1 - threadIdx.x];
});
