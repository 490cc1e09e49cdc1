import { type Instruction, nextPcs } from '../../isa/analysis/layout.ts';
import { definedBy, usedBy } from '../../isa/analysis/liveness.ts';
import { isPure } from '../../isa/effects.ts';
import type { Routine } from '../../sim/index.ts';

/** The code from a branch to where its sides meet again, if it can only compute, count, sleep and read the clock. */
export interface Delay {
  readonly instructions: ReadonlySet<Instruction>;
}

const QUIET = new Set<Instruction['kind']>(['jump', 'branch', 'latch', 'sleep', 'clock', 'fence']);

const plainLocals = new WeakMap<Routine, Map<Instruction, number>>();

/** The local that a step loads or stores, if no other kind of step has its address. It is as good as a register. */
export function plainLocalOf(instruction: Instruction, routine: Routine): number | undefined {
  if (!plainLocals.has(routine)) plainLocals.set(routine, findPlainLocals(routine.code));
  return plainLocals.get(routine)?.get(instruction);
}

function findPlainLocals(code: readonly Instruction[]): Map<Instruction, number> {
  const addresses = new Map(
    code.flatMap((instruction) => (instruction.kind === 'local' ? [[instruction.dest.id, instruction.index]] : [])),
  );
  const accesses = new Map<Instruction, number>();
  const escaped = new Set<number | undefined>();
  for (const instruction of code) {
    const [first, ...others] = usedBy(instruction).map(({ id }) => addresses.get(id));
    const isAccess =
      (instruction.kind === 'load' || instruction.kind === 'store') && instruction.address.kind === 'register';
    if (isAccess && first !== undefined) accesses.set(instruction, first);
    else escaped.add(first);
    for (const index of others) escaped.add(index);
    for (const { id } of definedBy(instruction)) {
      if (instruction.kind !== 'local') escaped.add(addresses.get(id));
      else if (addresses.get(id) !== instruction.index) escaped.add(instruction.index).add(addresses.get(id));
    }
  }
  return new Map([...accesses].filter(([, index]) => !escaped.has(index)));
}

function isQuiet(instruction: Instruction, routine: Routine, callers: readonly Routine[]): boolean {
  if (plainLocalOf(instruction, routine) !== undefined) return true;
  if (instruction.kind !== 'call' || typeof instruction.callee !== 'string')
    return isPure(instruction) || QUIET.has(instruction.kind);
  const callee = routine.image.routine(instruction.callee);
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
  return { instructions: new Set([...inside].map((pc) => code[pc])) };
}
