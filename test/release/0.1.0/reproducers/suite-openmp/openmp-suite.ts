import { atomicAdd, blockDim, blockIdx, kernel, syncThreads, threadIdx } from 'lanewise/device';
import { activeLevel, ancestorThreadNum, barrier, chunkSize, forLoop, level, maxActiveLevels, maxThreads, numThreads, parallel, schedule, target, teamSizeAt, threadNum } from 'lanewise/openmp';

function fold(seen: Global<u32>, value: u32): void {
  const thread = blockIdx.x * blockDim.x + threadIdx.x;
  seen[thread] = seen[thread] * 31 + value;
}

function record(seen: Global<u32>): void {
  for (const value of [level(), activeLevel(), threadNum(), numThreads(), ancestorThreadNum(1), teamSizeAt(1)]) fold(seen, value);
  for (const value of [maxThreads(), maxActiveLevels(), schedule(), chunkSize()]) fold(seen, value);
}

export const nest = kernel((seen: Global<u32>, totals: Global<u32>, paths: Global<u32>) => {
  target('spmd', () => {
    parallel({}, () => {
      record(seen);
      barrier();
      parallel({}, () => {
        record(seen);
        barrier();
        forLoop(1, { schedule: 'dynamic', chunk: 0 }, (i) => atomicAdd(totals[1], (i + 1) * (i + 1)));
        barrier();
        record(seen);
        barrier();
      });
      barrier();
    });
    syncThreads();
    record(seen);
    syncThreads();
  });
});
