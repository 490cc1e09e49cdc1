import { atomicLoad, atomicStore, blockIdx, fence, kernel } from 'lanewise/device';

export const handOver = kernel((message: Global<u32>, ready: Global<u32>, received: Global<u32>) => {
  if (blockIdx.x === 0) {
    message[0] = 42;
    fence('release');
    atomicStore(ready[0], 1);
  } else {
    while (atomicLoad(ready[0]) === 0) {}
    fence('acquire');
    received[0] = message[0];
  }
});
