import { kernel } from 'lanewise/device';
import { barrier, level, masked, numThreads, parallel, target } from 'lanewise/openmp';
import { printf } from 'lanewise/rpc';

/** The barriers fix the order of the lines. */
export const hello = kernel(() => {
  target('generic', () => {
    printf('main thread, level %d\n', level());
    parallel({ threads: 64 }, () => {
      for (let speaker = 0; speaker < numThreads(); speaker += 21) {
        masked(speaker, () => printf('thread %d of %d, level %d\n', speaker, numThreads(), level()));
        barrier();
      }
    });
  });
});
