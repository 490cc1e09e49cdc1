// The client as it was in May 2023. Every lane polls the inbox and stores the outbox for itself, and
// each runs a stream's loop only for as long as it has bytes.
import { atomicLoad, atomicStore, fence, sleep, syncWarp } from 'lanewise/device';
import { client } from '../client.ts';
import { type Port, recv, send } from '../port.ts';
import { pack, unpack } from '../streams.ts';
import { PACKET_BYTES } from '../wire.ts';
import { recvWord, sendWords } from '../words.ts';

export function waitForPackets(port: Port): void {
  while (atomicLoad(client.inbox[port.index], 'relaxed', 'system') !== port.out) sleep(64);
  fence('acquire', 'system');
}

export function flip(port: Port): void {
  fence('release', 'system');
  port.out ^= 1;
  atomicStore(client.outbox[port.index], port.out, 'relaxed', 'system');
}

export function sendN(port: Port, data: Ptr<void>, size: u64): void {
  sendWords(port, size);
  for (let offset: u64 = 0; offset < size; offset += PACKET_BYTES) send(port, (to) => pack(to, data, offset, size));
  syncWarp(port.mask);
}

export function recvN(port: Port, allocate: (size: u64) => Ptr<void>): u64 {
  const size = recvWord(port);
  const data = allocate(size);
  for (let offset: u64 = 0; offset < size; offset += PACKET_BYTES)
    recv(port, (from) => unpack(from, data, offset, size));
  return size;
}
