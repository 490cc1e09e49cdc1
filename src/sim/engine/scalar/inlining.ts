import type { Instruction } from '../../../isa/analysis/layout.ts';
import { loopsAround } from '../../../isa/analysis/loops.ts';
import type { InstructionOf } from '../../../isa/instructions.ts';
import { widthsOf } from '../../../isa/operands.ts';
import type { Routine } from '../routine.ts';
import type { Span } from './plan.ts';

/** The code of a region, or of a callee that has become part of it. */
export interface Body {
  readonly routine: Routine;
  readonly span: Span;
  /** By the pc of the call. */
  readonly inlined: Map<number, Body>;
}

/** In instructions. These bound the time to compile a region. */
const MAX_CALLEE = 200;
const MAX_TOTAL = 300;

function canInline({ args, dests }: InstructionOf<'call'>, { fn, code }: Routine): boolean {
  const givesResults = (at: Instruction): boolean =>
    at.kind !== 'return' || widthsOf(at.values.slice(0, dests.length)) === widthsOf(dests);
  const recurses = code.some((at) => at.kind === 'call' && at.callee === fn.name);
  return widthsOf(args) === widthsOf(fn.parameters) && code.every(givesResults) && !recurses;
}

/**
 * Chooses the callees to inline in loops, breadth first. The first body is the region's own.
 * @param isOftenCalled leaves out what a loop calls only when something is wrong.
 */
export function bodiesOf(routine: Routine, span: Span, isOftenCalled: (callee: Routine) => boolean): Body[] {
  const bodies: Body[] = [{ routine, span, inlined: new Map() }];
  let left = MAX_TOTAL;
  for (const caller of bodies) {
    for (let pc = caller.span.start; pc < caller.span.end; pc++) {
      const instruction = caller.routine.code[pc];
      if (instruction.kind !== 'call' || typeof instruction.callee !== 'string') continue;
      if (caller === bodies[0] && loopsAround(routine.code, pc).length === 0) continue;
      const callee = caller.routine.calleeAt(pc);
      const { length } = callee.code;
      if (length > Math.min(MAX_CALLEE, left) || !isOftenCalled(callee) || !canInline(instruction, callee)) continue;
      const body: Body = { routine: callee, span: { start: 0, end: length }, inlined: new Map() };
      caller.inlined.set(pc, body);
      bodies.push(body);
      left -= length;
    }
  }
  return bodies;
}
