import { atomicCompareExchange, atomicExchange, blockIdx, kernel } from 'lanewise/device';

/** Each block takes its own lock first, and gives it back if the other is taken. */
export const polite = kernel((locks: Global<u32>) => {
  const mine = blockIdx.x;
  for (;;) {
    if (atomicCompareExchange(locks[mine], 0, 1) !== 0) continue;
    if (atomicCompareExchange(locks[1 - mine], 0, 1) === 0) break;
    atomicExchange(locks[mine], 0);
  }
  atomicExchange(locks[1 - mine], 0);
  atomicExchange(locks[mine], 0);
});
