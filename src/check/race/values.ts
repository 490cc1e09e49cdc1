import type { Access, AgentView } from '../../sim/index.ts';

/** Whether the lane `other` comes before `lane` in this very store, and has the same address. */
export function storesAlongside({ lanes, addresses }: Access<AgentView>, other: number, lane: number): boolean {
  return other < lane && addresses[other] === addresses[lane] && lanes.includes(other);
}

/** Compares part of a write with what memory holds, or with what the lane `twin` is about to put there. */
export function writesSameValue(
  access: Access<AgentView>,
  lane: number,
  twin: number | undefined,
  address: number,
  bytes: number,
): boolean {
  const { u8 } = access.agent.process.arena;
  for (let at = address; at < address + bytes; at++) {
    const previous = twin === undefined ? u8[at] : byteWritten(access, twin, at, u8);
    if (byteWritten(access, lane, at, u8) !== previous) return false;
  }
  return true;
}

function byteWritten(
  { instruction, call, addresses, source }: Access<AgentView>,
  lane: number,
  address: number,
  u8: Uint8Array,
): number {
  const offset = address - addresses[lane];
  if (instruction.kind === 'fill') return call.frame.low(instruction.value, lane) & 0xff;
  if (instruction.kind !== 'store') return u8[(source as number) + offset];
  const row = call.frame.row(instruction.values[Math.floor(offset / instruction.size)]);
  const byte = offset % instruction.size;
  return ((byte < 4 ? row.low(lane) : row.high(lane)) >>> (8 * (byte % 4))) & 0xff;
}
