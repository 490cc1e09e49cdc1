import type { InstructionOf } from '../../isa/instructions.ts';
import { Fault, type FindingKind } from '../../support/findings.ts';
import { lanesOf } from '../../support/masks.ts';
import type { AgentView } from '../events/views.ts';
import { readString } from '../memory/resolve.ts';
import { stackOf, type WarpSplit } from './splits.ts';

function faultAt(agent: AgentView, split: WarpSplit, kind: FindingKind, message: string, hint?: string): Fault {
  const text = `It happens here, in ${agent.describe(split.lanes)}.`;
  const notes = [{ text, stack: stackOf(split), threads: agent.identify(split.lanes) }];
  return new Fault({ kind, severity: 'error', message, notes, ...(hint && { hint }) });
}

export const trap = (agent: AgentView, split: WarpSplit, reason: string): Fault =>
  faultAt(agent, split, 'trap', `${agent.subject} traps: ${reason}`);

/** For lanes that have come to a `trap` instruction. */
export function trapFault(agent: AgentView, split: WarpSplit, instruction: InstructionOf<'trap'>): Fault {
  const { message, text, index } = instruction;
  const [lane] = lanesOf(split.lanes);
  const { frame } = split.call;
  if (index) {
    const what = `${agent.subject} uses index ${BigInt.asIntN(64, frame.row(index).get(lane))} of ${message}.`;
    return faultAt(agent, split, 'out-of-bounds', what, 'Check the index against the length.');
  }
  const details = text && readString(agent, split, lane, frame.row(text).get(lane));
  return trap(agent, split, details ? `${message}: ${details}` : message);
}
