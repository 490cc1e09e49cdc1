// The client takes its request off the doorbell's counter when it closes, served or not.
import { atomicSub, syncWarp } from 'lanewise/device';
import { client } from '../client.ts';
import { isFirstLane } from '../lanes.ts';
import { unlock } from '../locks.ts';
import type { Port } from '../port.ts';

export function close(port: Port): void {
  syncWarp(port.mask);
  unlock(port.mask, port.index);
  const { counter } = client.doorbell;
  if (counter !== null && isFirstLane(port.mask)) atomicSub(counter[0], 1, 'relaxed', 'system');
}
