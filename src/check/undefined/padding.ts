import type { Instruction } from '../../isa/analysis/layout.ts';
import { definedBy, usedBy } from '../../isa/analysis/liveness.ts';
import type { Position } from '../../sim/index.ts';

/** Works a fact about an instruction out only once. */
function remembered(
  find: (code: readonly Instruction[], instruction: Instruction) => boolean,
): (position: Position) => boolean {
  const facts = new WeakMap<Instruction, boolean>();
  return ({ call, pc }) => {
    const { code } = call.frame.routine;
    let fact = facts.get(code[pc]);
    if (fact === undefined) {
      fact = find(code, code[pc]);
      facts.set(code[pc], fact);
    }
    return fact;
  };
}

/** Whether all that becomes of a load is that it is stored as a byte, as in a `memcpy` written by hand. */
export const isByteOfCopy = remembered((code, instruction) => {
  const isUser = (other: Instruction): boolean => usedBy(other).some(({ id }) => definedBy(instruction)[0]?.id === id);
  return code.filter(isUser).every((user) => user.kind === 'store' && user.size === 1);
});

function shapeOf(instruction: Instruction): string | undefined {
  if (instruction.kind === 'copy')
    return instruction.length.kind === 'immediate' ? `copy ${instruction.length.bits}` : 'copy';
  return instruction.kind === 'load' || instruction.kind === 'store'
    ? `${instruction.size} ${instruction.align}`
    : undefined;
}

/**
 * Whether an access is one of the pieces into which the optimiser cut the copy of a structure, and so
 * may move padding alone. The pieces have the copy's place in the source. So do the rounds of an
 * unrolled loop, but only a structure with padding gives pieces of different sizes or alignments.
 */
export const isSliceOfCopy = remembered((code, instruction) => {
  const { file, line, column } = instruction.location;
  const isSibling = ({ kind, location }: Instruction): boolean =>
    (kind === instruction.kind || kind === 'copy' || instruction.kind === 'copy') &&
    location.line === line &&
    location.column === column &&
    location.file === file;
  const shapes = new Set(code.filter(isSibling).flatMap((sibling) => shapeOf(sibling) ?? []));
  return column !== undefined && shapes.size > 1;
});
