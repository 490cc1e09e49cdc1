import { atomicCompareExchange, atomicStore, fence, sleep } from 'lanewise/device';

export const FREE = 0;
export const HELD = 1;

export const tryLock = (lock: Ptr<u32>): boolean =>
  atomicCompareExchange(lock[0], FREE, HELD, 'acquire', 'device') === FREE;

/** In lockstep this cannot return to one lane while another of its warp still spins. */
export function acquireLock(lock: Ptr<u32>): void {
  while (!tryLock(lock)) sleep(64);
}

export const releaseLock = (lock: Ptr<u32>): void => atomicStore(lock[0], FREE, 'release', 'device');

// OpenMP promises exclusion only within a team. These hand over no more than that, so a race between teams is found.

export const swapTeamLock = (lock: Ptr<u32>): boolean =>
  atomicCompareExchange(lock[0], FREE, HELD, 'relaxed', 'device') === FREE;

export function tryTeamLock(lock: Ptr<u32>): boolean {
  if (!swapTeamLock(lock)) return false;
  fence('acquire', 'block');
  return true;
}

export function acquireTeamLock(lock: Ptr<u32>): void {
  while (!tryTeamLock(lock)) sleep(64);
}

export function releaseTeamLock(lock: Ptr<u32>): void {
  fence('release', 'block');
  atomicStore(lock[0], FREE, 'relaxed', 'device');
}
