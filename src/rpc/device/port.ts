import { activeMask, atomicLoad, atomicStore, broadcast, fence, sleep, syncWarp } from 'lanewise/device';
import { client, type Packet, packetOf, portCount } from './client.ts';
import { ring } from './doorbell.ts';
import { isFirstLane } from './lanes.ts';
import { tryLock, unlock } from './locks.ts';

/**
 * The client owns a port's packets while its inbox and outbox are equal, and hands them over by
 * flipping the outbox. Each lane has its own copy of this state, and all must agree.
 */
export interface Port {
  readonly mask: u64;
  readonly index: u32;
  /** What the outbox holds. It is never loaded again. */
  out: u32;
  /** The last operation was a `recv`, which the server has yet to be told of. */
  received: boolean;
  ownsPackets: boolean;
}

/** Spins until a port is free, and takes it for the lanes that are together. They must give the same opcode. */
export function open(opcode: u32): Port {
  for (let next: u32 = 0; ; next++) {
    if (next >= portCount()) next = 0;
    const mask = activeMask();
    const index = agreeOnIndex(mask, next);
    if (!tryLock(mask, index)) continue;
    const out = agreeOnMailbox(mask, atomicLoad(client.outbox[index], 'relaxed', 'system'));
    if (loadInbox(mask, index) === out) {
      announce(mask, index, opcode);
      return { mask, index, out, received: false, ownsPackets: true };
    }
    unlock(mask, index);
  }
}

export function close(port: Port): void {
  syncWarp(port.mask);
  unlock(port.mask, port.index);
}

/** Returns without waiting for the server to read the packet. */
export function send(port: Port, fill: (packet: Packet) => void): void {
  waitForPackets(port);
  fill(packetOf(port.index));
  flip(port);
  port.received = false;
}

export function recv(port: Port, use: (packet: Packet) => void): void {
  if (port.received) flip(port);
  waitForPackets(port);
  use(packetOf(port.index));
  port.received = true;
}

export function sendAndRecv(port: Port, fill: (packet: Packet) => void, use: (packet: Packet) => void): void {
  send(port, fill);
  recv(port, use);
}

/** Receives a packet, and sends it back as `edit` leaves it. */
export function recvAndSend(port: Port, edit: (packet: Packet) => void): void {
  recv(port, edit);
  send(port, () => {});
}

export function waitForPackets(port: Port): void {
  if (!port.ownsPackets) {
    while (loadInbox(port.mask, port.index) !== port.out) sleep(64);
  }
  fence('acquire', 'system');
  port.ownsPackets = true;
}

export function flip(port: Port): void {
  // Every lane must be done with its packet.
  syncWarp(port.mask);
  fence('release', 'system');
  port.out ^= 1;
  if (isFirstLane(port.mask)) atomicStore(client.outbox[port.index], port.out, 'relaxed', 'system');
  port.ownsPackets = false;
}

/** Lanes from different rounds of the loop in `open` may have come together. */
function agreeOnIndex(mask: u64, index: u32): u32 {
  return broadcast(mask, index);
}

/** The word may change between two lanes' loads, so one lane's counts for all. */
function agreeOnMailbox(mask: u64, value: u32): u32 {
  return broadcast(mask, value);
}

function loadInbox(mask: u64, index: u32): u32 {
  return agreeOnMailbox(mask, atomicLoad(client.inbox[index], 'relaxed', 'system'));
}

function announce(mask: u64, index: u32, opcode: u32): void {
  if (isFirstLane(mask)) client.headers[index] = { mask, opcode };
  syncWarp(mask);
  if (isFirstLane(mask)) ring();
}
