import { addressOf, ballot, cast, copyBytes, sizeOf } from 'lanewise/device';
import type { Packet } from './client.ts';
import { type Port, recv, send } from './port.ts';
import { INLINE_BYTES, PACKET_BYTES } from './wire.ts';

/** Each lane sends its own number of bytes. Those that have finished still take part in every handover. */
export function sendN(port: Port, data: Ptr<void>, size: u64): void {
  send(port, (packet) => {
    packet.words[0] = size;
    copyBytes(addressOf(packet.words[1]), data, Math.min(size, INLINE_BYTES));
  });
  for (let offset: u64 = INLINE_BYTES; ballot(port.mask, offset < size) !== 0; offset += PACKET_BYTES) {
    send(port, (packet) => pack(packet, data, offset, size));
  }
}

/** `allocate` is told each lane's size, even 0, and says where the bytes go. Returns the size. */
export function recvN(port: Port, allocate: (size: u64) => Ptr<void>): u64 {
  let size: u64 = 0;
  let data: Ptr<void> | null = null;
  recv(port, (packet) => {
    size = packet.words[0];
    data = allocate(size);
    copyBytes(data, addressOf(packet.words[1]), Math.min(size, INLINE_BYTES));
  });
  for (let offset: u64 = INLINE_BYTES; ballot(port.mask, offset < size) !== 0; offset += PACKET_BYTES) {
    recv(port, (packet) => unpack(packet, data, offset, size));
  }
  return size;
}

/** Both sides know the type, so no size is sent. */
export function sendValue<T>(port: Port, value: Ptr<T>): void {
  for (let offset: u64 = 0; offset < sizeOf<T>(); offset += PACKET_BYTES) {
    send(port, (packet) => pack(packet, value, offset, sizeOf<T>()));
  }
}

export function recvValue<T>(port: Port, value: Ptr<T>): void {
  for (let offset: u64 = 0; offset < sizeOf<T>(); offset += PACKET_BYTES) {
    recv(port, (packet) => unpack(packet, value, offset, sizeOf<T>()));
  }
}

export function pack(packet: Packet, data: Ptr<void>, offset: u64, size: u64): void {
  if (offset < size) copyBytes(packet.words, byteAt(data, offset), Math.min(size - offset, PACKET_BYTES));
}

export function unpack(packet: Packet, data: Ptr<void> | null, offset: u64, size: u64): void {
  if (offset < size) copyBytes(byteAt(data, offset), packet.words, Math.min(size - offset, PACKET_BYTES));
}

const byteAt = (data: Ptr<void> | null, offset: u64): Ptr<u8> => addressOf(cast<Ptr<u8>>(data)[offset]);
