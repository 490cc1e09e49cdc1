import { MAX_PORTS } from '../support/names.ts';
import { OPCODES, PACKET_BYTES } from './device/wire.ts';

export const CLIENT_SYMBOL = '__llvm_rpc_client';
export const HEADER_BYTES = 16;
const DOORBELL_BYTES = 64;

/** Where the parts of the shared buffer begin. The mailboxes are named as the client sees them. */
export interface PortLayout {
  readonly ports: number;
  readonly lanes: number;
  readonly inbox: number;
  readonly outbox: number;
  readonly headers: number;
  readonly packets: number;
  readonly end: number;
}

/** With `start` 0 the parts are offsets; with the buffer's physical address, they are physical too. */
export function layOut(ports: number, lanes: number, hasDoorbell: boolean, start = 0): PortLayout {
  const inbox = start + (hasDoorbell ? DOORBELL_BYTES : 0);
  const outbox = inbox + 4 * ports;
  const headers = outbox + 4 * ports;
  const packets = headers + HEADER_BYTES * ports;
  return { ports, lanes, inbox, outbox, headers, packets, end: packets + PACKET_BYTES * ports * lanes };
}

export function describeByte({ lanes, inbox, outbox, headers, packets }: PortLayout, at: number): string {
  const index = (start: number, bytes: number): number => Math.floor((at - start) / bytes);
  if (at < inbox) return 'the doorbell';
  if (at < outbox) return `the inbox of port ${index(inbox, 4)}`;
  if (at < headers) return `the outbox of port ${index(outbox, 4)}`;
  if (at < packets) return `the header of port ${index(headers, HEADER_BYTES)}`;
  const slot = index(packets, PACKET_BYTES);
  return `the packet of lane ${slot % lanes} in port ${Math.floor(slot / lanes)}`;
}

/** One revision of the client object: a count of ports, the pointers, and then a lock bit for each port. */
export interface ClientShape {
  readonly size: number;
  readonly hasDoorbell: boolean;
  readonly locks: number;
  readonly maxPorts: number;
}

function clientShape(hasDoorbell: boolean, maxPorts: number): ClientShape {
  const locks = hasDoorbell ? 48 : 40;
  return { size: locks + maxPorts / 8, hasDoorbell, locks, maxPorts };
}

/** Today's comes first. The doorbell and the higher limit on ports were separate changes. */
export const CLIENT_SHAPES: readonly ClientShape[] = [MAX_PORTS, 4096].flatMap((maxPorts) => [
  clientShape(true, maxPorts),
  clientShape(false, maxPorts),
]);

/** "stream", or "opcode 0x2a". */
export function describeOpcode(opcode: number): string {
  const name = Object.entries(OPCODES).find(([, value]) => value === opcode)?.[0];
  return name ? `"${name}"` : `opcode 0x${opcode.toString(16)}`;
}
