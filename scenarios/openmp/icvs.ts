import { kernel } from 'lanewise/device';
import {
  barrier,
  level,
  masked,
  maxThreads,
  numThreads,
  parallel,
  setNumThreads,
  target,
  task,
  threadNum,
} from 'lanewise/openmp';

/** Thread 3 sets an ICV that OpenMP makes private, and every thread sees it. */
export const leak = kernel((seen: Global<i32>) => {
  target('spmd', () => {
    parallel({}, () => {
      masked(3, () => setNumThreads(5));
      barrier();
      seen[threadNum()] = maxThreads();
    });
  });
});

/** A task's ICVs are its own, but the region after it gets one thread. */
export const afterTask = kernel((seen: Global<i32>) => {
  target('generic', () => {
    setNumThreads(64);
    task(() => setNumThreads(7));
    seen[0] = maxThreads();
    parallel({}, () => {
      seen[1] = numThreads();
      parallel({}, () => {
        seen[2] = level();
      });
    });
  });
});
