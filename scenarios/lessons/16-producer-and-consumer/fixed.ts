import {
  addressOf,
  bulkLoad,
  kernel,
  mbarrierArrive,
  mbarrierInit,
  mbarrierTest,
  sharedArray,
  syncThreads,
  threadIdx,
} from 'lanewise/device';

const STAGES = 2;
const TILE = 32;
const ring = sharedArray<u32>(STAGES * TILE);
const full = sharedArray<u64>(STAGES);
const empty = sharedArray<u64>(STAGES);

export const sum = kernel((tiles: Global<u32>, sums: Global<u32>, count: u32) => {
  const t = threadIdx.x;
  if (t < STAGES) {
    mbarrierInit(full[t], 1);
    mbarrierInit(empty[t], TILE);
  }
  syncThreads();
  for (let k: u32 = 0; k < count; k++) {
    const stage = k % STAGES;
    const parity = (k / STAGES) & 1;
    if (t === TILE) {
      while (!mbarrierTest(empty[stage], parity ^ 1)) {}
      mbarrierArrive(full[stage], 4 * TILE);
      bulkLoad(full[stage], addressOf(ring[stage * TILE]), addressOf(tiles[k * TILE]), 4 * TILE);
    } else {
      while (!mbarrierTest(full[stage], parity)) {}
      sums[t] += ring[stage * TILE + t];
      mbarrierArrive(empty[stage]);
    }
  }
});
