import { type Module, pointerType, type Type, type Value } from '../syntax/tree.ts';

function operandOf(value: Value | undefined, opcode: string, index = 0): Value | undefined {
  return value?.kind === 'expression' && value.instruction.opcode === opcode
    ? value.instruction.operands[index]
    : undefined;
}

/**
 * The optimiser turns a table of pointers into 32-bit distances from the table, for `llvm.load.relative`. Two
 * variables are not that close here, so this makes them pointers again, and the intrinsic doubles its offset.
 */
export function widenRelativeTables({ variables }: Module): void {
  for (const variable of variables.values()) {
    const { name, initializer } = variable;
    if (initializer?.kind !== 'aggregate' || initializer.type.kind !== 'array') continue;
    const members = initializer.members.flatMap((member) => {
      const [target, base] = [0, 1].map((i) => operandOf(operandOf(operandOf(member, 'trunc'), 'sub', i), 'ptrtoint'));
      return target && base?.kind === 'global' && base.name === name ? [target] : [];
    });
    if (members.length === 0 || members.length < initializer.members.length) continue;
    const type: Type = { kind: 'array', length: members.length, element: pointerType() };
    variables.set(name, { ...variable, type, align: 8, initializer: { kind: 'aggregate', type, members } });
  }
}
