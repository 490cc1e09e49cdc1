import { kernel, laneId, sharedArray, syncThreads } from 'lanewise/device';

const sums = sharedArray<u32>(32);

export const reduce = kernel((total: Global<u32>) => {
  const lane = laneId();
  sums[lane] = lane + 1;
  syncThreads();
  for (let gap: u32 = 16; gap > 0; gap /= 2) {
    if (lane < gap) sums[lane] += sums[lane + gap];
  }
  if (lane === 0) total[0] = sums[0];
});
