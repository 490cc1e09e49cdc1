import { atomicCompareExchange, atomicStore, sleep } from 'lanewise/device';

export const FREE = 0;
export const HELD = 1;

export const tryLock = (lock: Ptr<u32>): boolean =>
  atomicCompareExchange(lock[0], FREE, HELD, 'acquire', 'device') === FREE;

/** In lockstep this cannot return to one lane while another of its warp still spins. */
export function acquireLock(lock: Ptr<u32>): void {
  while (!tryLock(lock)) sleep(64);
}

export const releaseLock = (lock: Ptr<u32>): void => atomicStore(lock[0], FREE, 'release', 'device');
