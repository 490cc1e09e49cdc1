import { kernel } from 'lanewise/device';
import { critical, parallel, target } from 'lanewise/openmp';

export const tally = kernel((count: Global<i32>) => {
  target('spmd', () => {
    parallel({}, () => {
      critical(() => {
        count[0] += 1;
      });
    });
  });
});
