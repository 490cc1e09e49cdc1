import { kernel, laneId, shuffleDown, syncThreads } from 'lanewise/device';

export const pairs = kernel((out: Global<u32>) => {
  const lane = laneId();
  let sum = lane;
  if (lane < 16) sum += shuffleDown(0xffffffff, sum, 1, 16);
  syncThreads();
  out[lane] = sum;
});
