import { kernel } from 'lanewise/device';
import { forLoop, masked, parallel, reduce, target, withSharedArray } from 'lanewise/openmp';

/** The main thread forks its workers twice: to fill a table, and then to sum it. */
export const squares = kernel((total: Global<i32>, count: i32) => {
  target('generic', () => {
    withSharedArray<i32>(count, (table) => {
      parallel({}, () => {
        forLoop(count, { schedule: 'dynamic', chunk: 2 }, (i) => {
          table[i] = i * i;
        });
      });
      parallel({}, () => {
        let mine = 0;
        forLoop(count, {}, (i) => {
          mine += table[i];
        });
        const sum = reduce(mine, (a, b) => a + b);
        masked(0, () => {
          total[0] = sum;
        });
      });
    });
  });
});
