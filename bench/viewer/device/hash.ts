import { kernel, threadIdx } from 'lanewise/device';

/** A hard case for a recording: every round splits the warp anew, and gives each lane a new value. */
export const scramble = kernel((out: Global<u32>, rounds: u32) => {
  let hash = threadIdx.x;
  for (let round: u32 = 0; round < rounds; round++) {
    hash = hash * 1664525 + 1013904223;
    if (hash & 0x10000) {
      hash ^= hash >> 7;
    }
  }
  out[threadIdx.x] = hash;
});
