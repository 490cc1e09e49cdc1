import { atomicAdd, kernel, laneId, shuffleDown, threadIdx, warpSize } from 'lanewise/device';

const EVERY_LANE: u64 = ~0;

export const reduce = kernel((total: Global<u32>) => {
  let sum = threadIdx.x + 1;
  for (let gap: u32 = warpSize() / 2; gap > 0; gap /= 2) sum += shuffleDown(EVERY_LANE, sum, gap);
  if (laneId() === 0) atomicAdd(total[0], sum);
});
