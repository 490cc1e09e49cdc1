import { atomicAnd, atomicOr, ballot, fence, syncWarp } from 'lanewise/device';
import { client } from './client.ts';
import { isFirstLane } from './lanes.ts';

export const lockBit = (index: u32): u32 => u32(1) << (index % 32);

/** The lanes try together, and have the lock if any of them found it free. */
export function tryLock(mask: u64, index: u32): boolean {
  const before = atomicOr(client.locks[index / 32], lockBit(index));
  if (ballot(mask, (before & lockBit(index)) === 0) === 0) return false;
  fence('acquire', 'device');
  return true;
}

export function unlock(mask: u64, index: u32): void {
  fence('release', 'device');
  // A second lane might clear the bit after another warp has set it.
  if (isFirstLane(mask)) atomicAnd(client.locks[index / 32], ~lockBit(index));
  syncWarp(mask);
}
