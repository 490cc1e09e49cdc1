import { nextPcs, type Step } from '../../isa/layout.ts';
import { definedBy, usedBy } from '../../isa/liveness.ts';
import { isPure, type Routine } from '../routine.ts';

/** The code from a branch to where its sides meet again, if it can only compute, count, sleep and read the clock. */
export interface Delay {
  readonly steps: ReadonlySet<Step>;
}

const QUIET = new Set<Step['kind']>(['jump', 'branch', 'latch', 'sleep', 'clock', 'fence']);

const plainLocals = new WeakMap<Routine, Map<Step, number>>();

/** The local that a step loads or stores, if no other kind of step has its address. It is as good as a register. */
export function plainLocalOf(step: Step, routine: Routine): number | undefined {
  if (!plainLocals.has(routine)) plainLocals.set(routine, findPlainLocals(routine.code));
  return plainLocals.get(routine)?.get(step);
}

function findPlainLocals(code: readonly Step[]): Map<Step, number> {
  const addresses = new Map(code.flatMap((step) => (step.kind === 'local' ? [[step.dest.id, step.index]] : [])));
  const accesses = new Map<Step, number>();
  const escaped = new Set<number | undefined>();
  for (const step of code) {
    const [first, ...others] = usedBy(step).map(({ id }) => addresses.get(id));
    const isAccess = (step.kind === 'load' || step.kind === 'store') && step.address.kind === 'register';
    if (isAccess && first !== undefined) accesses.set(step, first);
    else escaped.add(first);
    for (const index of others) escaped.add(index);
    for (const { id } of definedBy(step)) {
      if (step.kind !== 'local') escaped.add(addresses.get(id));
      else if (addresses.get(id) !== step.index) escaped.add(step.index).add(addresses.get(id));
    }
  }
  return new Map([...accesses].filter(([, index]) => !escaped.has(index)));
}

function isQuiet(step: Step, routine: Routine, callers: readonly Routine[]): boolean {
  if (plainLocalOf(step, routine) !== undefined) return true;
  if (step.kind !== 'call' || typeof step.callee !== 'string') return isPure(step) || QUIET.has(step.kind);
  const callee = routine.image.routine(step.callee);
  if (callers.includes(callee)) return false;
  return callee.code.every((inner) => inner.kind === 'return' || isQuiet(inner, callee, [...callers, callee]));
}

/** A back-off looks like this. Which way its branches go changes nothing but the variables that it assigns. */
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
