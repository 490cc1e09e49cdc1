// The ring assumes that a doorbell with a counter has an event mailbox too.
import { atomicStore, cast, fence } from 'lanewise/device';
import { client } from '../client.ts';

export function interrupt(): void {
  const { eventMailbox, eventId } = client.doorbell;
  atomicStore(cast<Global<u64>>(eventMailbox)[0], eventId, 'relaxed', 'system');
  fence('release', 'system');
}
