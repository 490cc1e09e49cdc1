import { kernel, sharedArray, syncThreads, threadIdx } from 'lanewise/device';

const tile = sharedArray<u32>(32);

export const shift = kernel((out: Global<u32>) => {
  const thread = threadIdx.x;
  tile[thread] = thread;
  syncThreads();
  if (thread < 16) {
    const right = tile[thread + 1];
    syncThreads();
    tile[thread] = right;
  }
  syncThreads();
  out[thread] = tile[thread];
});
