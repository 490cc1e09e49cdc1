import { kernel, sharedArray, syncThreads, threadIdx } from 'lanewise/device';

const tile = sharedArray<u32>(32);

export const shift = kernel((out: Global<u32>) => {
  const thread = threadIdx.x;
  tile[thread] = thread;
  syncThreads();
  const right = thread < 16 ? tile[thread + 1] : 0;
  syncThreads();
  if (thread < 16) tile[thread] = right;
  syncThreads();
  out[thread] = tile[thread];
});
