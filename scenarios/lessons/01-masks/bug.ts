import { activeMask, ballot, kernel, laneId, popCount } from 'lanewise/device';

export const countOdd = kernel((values: Global<u32>, counts: Global<u32>) => {
  const lane = laneId();
  const odd = values[lane] % 2 === 1;
  if (odd) {
    values[lane] += 1;
    counts[lane] = u32(popCount(ballot(activeMask(), odd)));
  } else {
    values[lane] /= 2;
    counts[lane] = u32(popCount(ballot(activeMask(), odd)));
  }
});
