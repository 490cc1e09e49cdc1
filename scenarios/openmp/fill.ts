import { kernel } from 'lanewise/device';
import { forLoop, parallel, target } from 'lanewise/openmp';

export const fill = kernel((words: Global<i32>, length: i32) => {
  target('generic', () => {
    parallel({}, () => {
      forLoop(length, { nowait: true }, (i) => {
        words[i] = i + 1;
      });
    });
  });
});
