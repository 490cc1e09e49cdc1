import { kernel } from 'lanewise/device';
import { barrier, masked, maxThreads, parallel, setNumThreads, target, threadNum } from 'lanewise/openmp';

export const settings = kernel((seen: Global<i32>) => {
  target('spmd', () => {
    parallel({}, () => {
      masked(3, () => setNumThreads(5));
      barrier();
      seen[threadNum()] = maxThreads();
    });
  });
});
