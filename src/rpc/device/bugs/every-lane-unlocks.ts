// Every lane clears the lock bit, each in its own time.
import { atomicAnd, fence, syncWarp } from 'lanewise/device';
import { client } from '../client.ts';
import { lockBit } from '../locks.ts';

export function unlock(mask: u64, index: u32): void {
  fence('release', 'device');
  atomicAnd(client.locks[index / 32], ~lockBit(index));
  syncWarp(mask);
}
