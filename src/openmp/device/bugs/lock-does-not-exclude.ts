import { atomicCompareExchange } from 'lanewise/device';
import { FREE, HELD } from '../locks.ts';

/** The test is inverted: the caller retries when its swap succeeds, and goes on when the lock is held. */
export const tryLock = (lock: Ptr<u32>): boolean =>
  atomicCompareExchange(lock[0], FREE, HELD, 'acquire', 'device') === HELD;

export const swapTeamLock = (lock: Ptr<u32>): boolean => tryLock(lock);
