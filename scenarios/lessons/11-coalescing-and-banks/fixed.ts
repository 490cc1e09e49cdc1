import { kernel, sharedArray, syncThreads, threadIdx } from 'lanewise/device';

const tile = sharedArray<u32>(32 * 33);

export const transpose = kernel((from: Global<u32>, to: Global<u32>) => {
  const lane = threadIdx.x;
  const warp = threadIdx.y;
  tile[warp * 33 + lane] = from[warp * 32 + lane];
  syncThreads();
  to[warp * 32 + lane] = tile[lane * 33 + warp];
});
