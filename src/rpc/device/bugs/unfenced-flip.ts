// Nothing orders the packets before the store that hands them over.
import { atomicStore, syncWarp } from 'lanewise/device';
import { client } from '../client.ts';
import { isFirstLane } from '../lanes.ts';
import type { Port } from '../port.ts';

export function flip(port: Port): void {
  syncWarp(port.mask);
  port.out ^= 1;
  if (isFirstLane(port.mask)) atomicStore(client.outbox[port.index], port.out, 'relaxed', 'system');
  port.ownsPackets = false;
}
