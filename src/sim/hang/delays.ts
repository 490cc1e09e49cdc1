import { nextPcs, type Step } from '../../isa/layout.ts';
import { isPure, type Routine } from '../routine.ts';

/** The code from a branch to where its sides meet again, if it can only compute, sleep and read the clock. */
export interface Delay {
  readonly steps: ReadonlySet<Step>;
}

const QUIET = new Set<Step['kind']>(['jump', 'branch', 'latch', 'sleep', 'clock', 'fence']);

function isQuiet(step: Step, routine: Routine, callers: readonly Routine[]): boolean {
  if (step.kind !== 'call' || typeof step.callee !== 'string') return isPure(step) || QUIET.has(step.kind);
  const callee = routine.image.routine(step.callee);
  if (callers.includes(callee)) return false;
  return callee.code.every((inner) => inner.kind === 'return' || isQuiet(inner, callee, [...callers, callee]));
}

/** A back-off looks like this. Which way its branches go changes nothing but the registers that it assigns. */
export function delayAt(routine: Routine, branchPc: number): Delay | undefined {
  const { code } = routine;
  const inside = new Set([branchPc]);
  const frontier = new Set(nextPcs(code[branchPc], branchPc));
  while (frontier.size > 1) {
    const pc = Math.min(...frontier);
    if (!isQuiet(code[pc], routine, [routine])) return undefined;
    frontier.delete(pc);
    inside.add(pc);
    for (const next of nextPcs(code[pc], pc)) if (!inside.has(next)) frontier.add(next);
  }
  return { steps: new Set([...inside].map((pc) => code[pc])) };
}
