import { type Latch, nextPcs, type Step } from '../isa/layout.ts';
import { definedBy, usedBy } from '../isa/liveness.ts';
import { instructionsOf, type Program } from '../isa/program.ts';

function isPoll(step: Step, pollingFunctions: ReadonlySet<string>): boolean {
  if (step.kind === 'load') return step.space !== 'private' && Boolean(step.volatile || step.atomic);
  if (step.kind === 'call') return typeof step.callee === 'string' && pollingFunctions.has(step.callee);
  return step.kind === 'atomic';
}

/** The functions that make an atomic or volatile read, themselves or through direct calls. */
export function findPollingFunctions(program: Program): Set<string> {
  const polling = new Set<string>();
  const bodies = program.functions.map((fn) => ({ name: fn.name, steps: fn.blocks.flatMap(instructionsOf) }));
  for (let known = -1; known < polling.size; ) {
    known = polling.size;
    for (const { name, steps } of bodies) {
      if (!polling.has(name) && steps.some((step) => isPoll(step, polling))) polling.add(name);
    }
  }
  return polling;
}

/**
 * Whether leaving a loop depends on an atomic or volatile read inside it. These are the loops in
 * which ptxas puts a YIELD. Only the schedule depends on the answer; the hang proof does not.
 */
export function isPollingLoop(code: readonly Step[], latchPc: number, pollingFunctions: ReadonlySet<string>): boolean {
  return exitDependsOn(code, latchPc, (step) => isPoll(step, pollingFunctions));
}

/** Whether leaving a loop depends on the result of a step inside it that passes `isSource`. */
export function exitDependsOn(code: readonly Step[], latchPc: number, isSource: (step: Step) => boolean): boolean {
  const start = (code[latchPc] as Latch).target;
  const body = code.slice(start, latchPc);
  if (!body.some(isSource)) return false;

  const polled = new Set<number>();
  const usesPolled = (step: Step): boolean => usedBy(step).some(({ id }) => polled.has(id));
  let spilled = false;
  for (let known = -1; known < polled.size + Number(spilled); ) {
    known = polled.size + Number(spilled);
    // What is assigned before the far side of a branch on a polled value depends on that value too.
    let controlledUntil = 0;
    body.forEach((step, i) => {
      const pc = start + i;
      const reloads = spilled && step.kind === 'load' && (step.space === 'private' || step.space === 'generic');
      if (!(pc < controlledUntil || reloads || usesPolled(step) || isSource(step))) return;
      for (const { id } of definedBy(step)) polled.add(id);
      if (step.kind === 'store' && step.space !== 'global' && step.space !== 'shared') spilled = true;
      if (step.kind === 'branch' || step.kind === 'jump') {
        controlledUntil = Math.max(controlledUntil, ...nextPcs(step, pc));
      }
    });
  }
  return body.some((step, i) => usesPolled(step) && nextPcs(step, start + i).some((next) => next > latchPc));
}
