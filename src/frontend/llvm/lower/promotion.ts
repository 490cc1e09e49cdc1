import { calleeName, type Instruction, isScalar, type LlvmBlock, sameType, type Type, VOID } from '../syntax/tree.ts';
import { type ControlFlow, localName } from './body.ts';

/**
 * Finds the allocas that can live in registers, and returns each under every name that its address has. One that may be
 * read before it is written stays in memory, where the read can be reported.
 */
export function promotable(body: ControlFlow): Map<string, Instruction> {
  const promoted = new Map<string, Instruction>();
  for (const alloca of body.instructions) {
    if (alloca.opcode !== 'alloca' || alloca.result === undefined || alloca.operands.length > 0) continue;
    for (const name of namesIfContained(body, alloca.result, alloca.elementType ?? VOID) ?? [])
      promoted.set(name, alloca);
  }
  const unassigned = readBeforeAssigned(body, promoted);
  return new Map([...promoted].filter(([, alloca]) => !unassigned.has(alloca)));
}

export const isLifetimeMarker = (instruction: Instruction): boolean =>
  calleeName(instruction)?.startsWith('llvm.lifetime.') ?? false;

function sameBits(a: Type, b: Type): boolean {
  return sameType(a, b) || (isScalar(a) && isScalar(b) && 'bits' in a && 'bits' in b && a.bits === b.bits);
}

/** The address's names, provided that it is only ever loaded and stored whole. */
function namesIfContained(body: ControlFlow, address: string, type: Type): Set<string> | undefined {
  const names = new Set([address]);
  for (const name of names) {
    for (const user of body.usersOf(name)) {
      const { opcode, operands, words, result } = user;
      const whole = (accessed: Type): boolean => words.length === 0 && sameBits(accessed, type);
      if (opcode === 'addrspacecast' && result !== undefined) names.add(result);
      else if (opcode === 'load' && whole(user.type)) continue;
      else if (opcode === 'store' && localName(operands[0]) !== name && whole(operands[0].type)) continue;
      else if (!isLifetimeMarker(user)) return undefined;
    }
  }
  return names;
}

function readBeforeAssigned(body: ControlFlow, promoted: ReadonlyMap<string, Instruction>): Set<Instruction> {
  const bits = new Map([...new Set(promoted.values())].map((alloca, i) => [alloca, 1n << BigInt(i)]));
  const assignedOnEntry = new Map<LlvmBlock, bigint>([[body.blocks[0], 0n]]);
  const unassigned = new Set<Instruction>();
  for (let changed = bits.size > 0; changed; ) {
    changed = false;
    for (const block of body.blocks) {
      let assigned = assignedOnEntry.get(block) ?? -1n;
      for (const { opcode, operands } of block.instructions) {
        const alloca = promoted.get(localName(operands.at(-1)) ?? '');
        const bit = (alloca && bits.get(alloca)) ?? 0n;
        if (opcode === 'store') assigned |= bit;
        else if (opcode === 'load' && alloca && !(assigned & bit)) unassigned.add(alloca);
      }
      for (const successor of body.successors(block)) {
        const before = assignedOnEntry.get(successor);
        const after = (before ?? -1n) & assigned;
        assignedOnEntry.set(successor, after);
        changed ||= before !== undefined && after !== before;
      }
    }
  }
  return unassigned;
}
