import { atomicAdd, atomicLoad, atomicStore, blockIdx, fence, kernel } from 'lanewise/device';

export const claim = kernel((wants: Global<u32>, inside: Global<u32>, clashes: Global<u32>) => {
  const me = blockIdx.x;
  atomicStore(wants[me], 1);
  fence('seq_cst');
  const rival = atomicLoad(wants[1 - me]);
  if (rival === 0 && atomicAdd(inside[0], 1) > 0) clashes[0] = 1;
});
