import type { Step } from '../../isa/layout.ts';
import type { Position } from '../../sim/paths.ts';

const slices = new WeakMap<Step, boolean>();

function shapeOf(step: Step): string | undefined {
  if (step.kind === 'copy') return step.length.kind === 'immediate' ? `copy ${step.length.bits}` : 'copy';
  return step.kind === 'load' || step.kind === 'store' ? `${step.size} ${step.align}` : undefined;
}

/**
 * Whether an access is one of the pieces into which the optimiser cut the copy of a structure, and so
 * may move padding alone. The pieces have the copy's place in the source. So do the rounds of an
 * unrolled loop, but only a structure with padding gives pieces of different sizes or alignments.
 */
export function isSliceOfCopy({ call, pc }: Position): boolean {
  const { code } = call.frame.routine;
  const step = code[pc];
  let isSlice = slices.get(step);
  if (isSlice === undefined) {
    const { file, line, column } = step.location;
    const isSibling = ({ location }: Step): boolean =>
      location.line === line && location.column === column && location.file === file;
    const direction = (other: Step): boolean => other.kind === step.kind || [other.kind, step.kind].includes('copy');
    const shapes = new Set(
      code.filter((other) => isSibling(other) && direction(other)).flatMap((other) => shapeOf(other) ?? []),
    );
    isSlice = column !== undefined && shapes.size > 1;
    slices.set(step, isSlice);
  }
  return isSlice;
}
