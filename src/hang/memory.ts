// Reading a stopped machine, without running it.

import type { Instruction } from '../isa/analysis/layout.ts';
import type { Space } from '../isa/instructions.ts';
import {
  type AgentView,
  type ArenaView,
  type CodeAgent,
  contextOffset,
  type Frame,
  HostFrame,
  isSwappedOut,
  LANE_SPECIALS,
  narrowAddress,
  type Position,
  type Resolved,
  resolveAddress,
} from '../sim/index.ts';
import { Fault } from '../support/findings.ts';

/** Little-endian. Only the first 8 bytes are read. */
export const readBytes = ({ u8 }: ArenaView, physical: number, bytes: number): bigint =>
  u8.subarray(physical, physical + Math.min(bytes, 8)).reduceRight((high, byte) => (high << 8n) | BigInt(byte), 0n);

/** Where one lane's access would go, or nothing if it would fault or is to memory that is swapped out. */
export function locate(
  agent: AgentView,
  position: Position,
  lane: number,
  space: Space,
  address: bigint,
  bytes: number,
): Resolved | undefined {
  const { frame } = position.call;
  if (space === 'private' && frame instanceof HostFrame) {
    return locate(agent, position, lane, 'generic', frame.genericAddress(Number(address)), bytes);
  }
  const allocation = agent.process.memory.find(address);
  if (allocation && isSwappedOut(allocation)) return undefined;
  try {
    const intent = { agent, position, space, bytes, align: 1, writes: false };
    return resolveAddress(intent, lane, Number(BigInt.asUintN(32, address >> 32n)), Number(address & 0xffffffffn));
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

/** The result of an instruction that has no operands: the address of a symbol or a local, or a special register. */
export function addressOf(agent: AgentView, frame: Frame, instruction: Instruction, lane: number): bigint | undefined {
  const { image, arena, device } = agent.process;
  if (instruction.kind === 'symbol') return image.addressOf(instruction.name);
  if (instruction.kind === 'local') {
    if (frame instanceof HostFrame) return BigInt(narrowAddress(instruction.index + 1));
    const id = agent.stack.privateTable.entries.indexOf(agent.stack.localsOf(frame)[instruction.index]);
    return id < 0 ? undefined : BigInt(narrowAddress(id));
  }
  if (instruction.kind !== 'special') return undefined;
  const row = ((agent as CodeAgent).specialRegisters + contextOffset(instruction.name, device.lanes)) / 4;
  return BigInt(arena.u32[row + (LANE_SPECIALS.includes(instruction.name) ? lane : 0)]);
}
