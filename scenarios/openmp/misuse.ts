import { kernel } from 'lanewise/device';
import {
  allocateShared,
  enterDataEnvironment,
  exitDataEnvironment,
  freeShared,
  parallel,
  target,
  threadNum,
} from 'lanewise/openmp';

export const earlyReturn = kernel((quitter: i32) => {
  target('spmd', () => {
    parallel({}, () => {
      enterDataEnvironment();
      if (threadNum() === quitter) return;
      exitDataEnvironment();
    });
  });
});

export const twoBlocks = kernel((inOrder: boolean) => {
  target('generic', () => {
    const older = allocateShared(16);
    const newer = allocateShared(16);
    freeShared(inOrder ? newer : older, 16);
    freeShared(inOrder ? older : newer, 16);
  });
});
