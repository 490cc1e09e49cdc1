import { ballot, kernel, laneId, shuffleDown, syncThreads } from 'lanewise/device';

export const pairs = kernel((out: Global<u32>) => {
  const lane = laneId();
  let sum = lane;
  const members = ballot(0xffffffff, lane < 16);
  if (lane < 16) sum += shuffleDown(members, sum, 1, 16);
  syncThreads();
  out[lane] = sum;
});
