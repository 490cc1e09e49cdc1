import type { Step } from '../../isa/layout.ts';
import { definedBy, usedBy } from '../../isa/liveness.ts';
import type { Position } from '../../sim/paths.ts';

/** Works a fact about an instruction out only once. */
function remembered(find: (code: readonly Step[], step: Step) => boolean): (position: Position) => boolean {
  const facts = new WeakMap<Step, boolean>();
  return ({ call, pc }) => {
    const { code } = call.frame.routine;
    const fact = facts.get(code[pc]) ?? find(code, code[pc]);
    facts.set(code[pc], fact);
    return fact;
  };
}

/** Whether all that becomes of a load is that it is stored as a byte, as in a `memcpy` written by hand. */
export const isByteOfCopy = remembered((code, step) => {
  const isUser = (other: Step): boolean => usedBy(other).some(({ id }) => definedBy(step)[0]?.id === id);
  return code.filter(isUser).every((user) => user.kind === 'store' && user.size === 1);
});

function shapeOf(step: Step): string | undefined {
  if (step.kind === 'copy') return step.length.kind === 'immediate' ? `copy ${step.length.bits}` : 'copy';
  return step.kind === 'load' || step.kind === 'store' ? `${step.size} ${step.align}` : undefined;
}

/**
 * Whether an access is one of the pieces into which the optimiser cut the copy of a structure, and so
 * may move padding alone. The pieces have the copy's place in the source. So do the rounds of an
 * unrolled loop, but only a structure with padding gives pieces of different sizes or alignments.
 */
export const isSliceOfCopy = remembered((code, step) => {
  const { file, line, column } = step.location;
  const isSibling = ({ kind, location }: Step): boolean =>
    (kind === step.kind || kind === 'copy' || step.kind === 'copy') &&
    location.line === line &&
    location.column === column &&
    location.file === file;
  const shapes = new Set(code.filter(isSibling).flatMap((sibling) => shapeOf(sibling) ?? []));
  return column !== undefined && shapes.size > 1;
});
