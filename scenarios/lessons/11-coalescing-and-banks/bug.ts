import { kernel, sharedArray, syncThreads, threadIdx } from 'lanewise/device';

const tile = sharedArray<u32>(32 * 32);

export const transpose = kernel((from: Global<u32>, to: Global<u32>) => {
  const lane = threadIdx.x;
  const warp = threadIdx.y;
  tile[lane * 32 + warp] = from[lane * 32 + warp];
  syncThreads();
  to[lane * 32 + warp] = tile[warp * 32 + lane];
});
