import { activeMask, ballot, kernel, laneId, popCount, sleep } from 'lanewise/device';

export const count = kernel((out: Global<u32>) => {
  const lane = laneId();
  if (lane % 2 === 1) sleep(100);
  out[lane] = u32(popCount(ballot(activeMask(), lane < 20)));
});
