// Each lane stores the outbox as soon as it is done with its own packet.
import { atomicStore, fence } from 'lanewise/device';
import { client } from '../client.ts';
import type { Port } from '../port.ts';

export function flip(port: Port): void {
  fence('release', 'system');
  port.out ^= 1;
  atomicStore(client.outbox[port.index], port.out, 'relaxed', 'system');
  port.ownsPackets = false;
}
