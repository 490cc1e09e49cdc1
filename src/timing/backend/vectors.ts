import type { InstructionOf } from '../../isa/instructions.ts';
import { isSynchronising, VECTOR_BYTES } from './actions.ts';
import type { RegisterFacts } from './facts.ts';
import type { DataflowNode, Graph } from './graph.ts';

/** By pc, the accesses that become one wide one. It takes the place of the `leader`: the first load, or the last store. */
export type MergedAccesses = ReadonlyMap<number, { readonly leader: number; readonly bytes: number }>;

interface MergeCandidate {
  readonly pc: number;
  readonly instruction: InstructionOf<'load' | 'store'>;
  readonly base: DataflowNode;
  readonly offset: number;
}

/** Finds neighbouring elements that are loaded or stored apart, where their alignment is known. */
export function mergeAccesses({ nodes }: Graph, facts: RegisterFacts): MergedAccesses {
  const merged = new Map<number, { leader: number; bytes: number }>();
  // ptxas places shared memory itself, so there it can prove more than the source has said.
  const isAligned = ({ align, space, address, offset }: MergeCandidate['instruction'], bytes: number): boolean =>
    align >= bytes || (space === 'shared' && facts.alignment(address) >= bytes && offset % bytes === 0);
  for (const group of groupsOf(nodes)) {
    for (let bytes = VECTOR_BYTES; bytes > group[0].instruction.size; bytes /= 2) {
      for (const { pc, instruction, offset } of group) {
        if (merged.has(pc) || !isAligned(instruction, bytes) || bytes > 4 * instruction.size) continue;
        const parts = group.filter((part) => part.offset >= offset && part.offset < offset + bytes);
        const whole = new Set(parts.map((part) => part.offset)).size * instruction.size === bytes;
        if (!whole || parts.some((part) => merged.has(part.pc))) continue;
        const leader = parts[instruction.kind === 'load' ? 0 : parts.length - 1].pc;
        for (const part of parts) merged.set(part.pc, { leader, bytes });
      }
    }
  }
  return merged;
}

/** Loads from one base with no other store between them, and stores to one with no other load. */
function groupsOf(nodes: readonly DataflowNode[]): MergeCandidate[][] {
  const groups: MergeCandidate[][] = [];
  const open = new Map<string, MergeCandidate[]>();
  for (const { pc, inputs, guard, effect } of nodes) {
    if (!effect || !('space' in effect.instruction)) continue;
    const { instruction, offset } = effect;
    const [base] = inputs;
    for (const [key, [first]] of open) {
      const conflicts =
        first.instruction.space === instruction.space &&
        first.instruction.kind !== instruction.kind &&
        first.base !== base;
      if (conflicts) open.delete(key);
    }
    if ((instruction.kind !== 'load' && instruction.kind !== 'store') || isSynchronising(instruction)) continue;
    if ((instruction.kind === 'load' ? instruction.dests : instruction.values).length > 1) continue;
    const key = `${instruction.kind} ${base.id} ${guard?.id} ${instruction.size}`;
    const group = open.get(key) ?? [];
    if (group.push({ pc, instruction, base, offset }) === 1) groups.push(group);
    open.set(key, group);
  }
  return groups;
}
