import { type AgentView, instructionAt, type Position, type Resolved, resolveAddress } from '../../sim/index.ts';
import { Fault } from '../../support/findings.ts';

export interface NextAccess extends Pick<Resolved, 'space' | 'physical'> {
  readonly bytes: number;
  readonly writes: boolean;
}

/** The load, store or atomic that a lane is about to make. There is none if it is at another instruction, or would fault. */
export function nextAccessOf(agent: AgentView, position: Position, lane: number): NextAccess | undefined {
  const instruction = instructionAt(position);
  if (instruction.kind !== 'load' && instruction.kind !== 'store' && instruction.kind !== 'atomic') return undefined;
  const { space, size, offset, address } = instruction;
  const elements =
    instruction.kind === 'atomic' ? 1 : (instruction.kind === 'load' ? instruction.dests : instruction.values).length;
  const intent = { agent, position, space, bytes: size * elements, align: 1, writes: instruction.kind !== 'load' };
  const pointers = position.call.frame.row(address);
  const low = pointers.low(lane) + offset;
  try {
    const resolved = resolveAddress(intent, lane, (pointers.high(lane) + Math.floor(low / 2 ** 32)) >>> 0, low >>> 0);
    return { space: resolved.space, physical: resolved.physical, bytes: intent.bytes, writes: intent.writes };
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}
