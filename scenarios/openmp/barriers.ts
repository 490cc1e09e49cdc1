import { kernel } from 'lanewise/device';
import { barrier, numThreads, parallel, setNumThreads, target, task, threadNum } from 'lanewise/openmp';

/** Each thread reads its mirror image's word. */
function mirror(words: Global<i32>): void {
  const thread = threadNum();
  words[thread] = thread + 1;
  barrier();
  const seen = words[numThreads() - 1 - thread];
  barrier();
  words[thread] = seen;
}

export const generic = kernel((words: Global<i32>, threads: i32) => {
  target('generic', () => parallel({ threads }, () => mirror(words)));
});

export const spmd = kernel((words: Global<i32>, threads: i32) => {
  target('spmd', () => parallel({ threads }, () => mirror(words)));
});

/** Only the first `arriving` threads reach the barrier. */
export const inTask = kernel((arriving: i32) => {
  target('generic', () => {
    parallel({ threads: 128 }, () => {
      task(() => {
        setNumThreads(3);
        if (threadNum() < arriving) barrier();
      });
    });
  });
});
