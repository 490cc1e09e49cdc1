import { atomicAdd, atomicStore, fence } from 'lanewise/device';
import { client } from './client.ts';

/** Counts one more request. The server takes it off again when it has served it. */
export function ring(): void {
  const { counter } = client.doorbell;
  if (counter !== null && atomicAdd(counter[0], 1, 'relaxed', 'system') === 0) interrupt();
}

export function interrupt(): void {
  const { eventMailbox, eventId } = client.doorbell;
  if (!eventMailbox) return;
  atomicStore(eventMailbox[0], eventId, 'relaxed', 'system');
  fence('release', 'system');
}
