import { atomicCompareExchange, atomicExchange, kernel, laneId, warpSize } from 'lanewise/device';

export const increment = kernel((lock: Global<u32>, total: Global<u32>) => {
  for (let turn: u32 = 0; turn < warpSize(); turn++) {
    if (laneId() === turn) {
      while (atomicCompareExchange(lock[0], 0, 1, 'acquire') !== 0) {}
      total[0] += 1;
      atomicExchange(lock[0], 0, 'release');
    }
  }
});
