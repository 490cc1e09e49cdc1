import { regionOf } from '../../isa/analysis/joins.ts';
import { type Instruction, nextPcs } from '../../isa/analysis/layout.ts';
import { definedBy, usedBy } from '../../isa/analysis/liveness.ts';
import { effectsOf } from '../../isa/effects.ts';
import type { Routine } from '../../sim/index.ts';

const plainLocals = new WeakMap<Routine, Map<Instruction, number>>();

/** The local that an instruction loads or stores, if no other kind of instruction has its address. It is as good as a register. */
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

/** Whether it can only compute, branch, sleep, read the clock and use plain locals, itself or in its callee. */
export function isQuiet(instruction: Instruction, routine: Routine, callers: readonly Routine[] = [routine]): boolean {
  if (plainLocalOf(instruction, routine) !== undefined) return true;
  if (instruction.kind === 'call' && typeof instruction.callee === 'string') {
    const callee = routine.image.routine(instruction.callee);
    if (callers.includes(callee)) return false;
    return callee.code.every((inner) => inner.kind === 'return' || isQuiet(inner, callee, [...callers, callee]));
  }
  const { reads, writes, waitsFor = 'time', convergent } = effectsOf(instruction);
  return !reads && !writes && !convergent && waitsFor === 'time' && nextPcs(instruction, 0).length > 0;
}

/**
 * A branch and the code up to its post-dominator, if all of that is quiet, as a back-off is. Which way its branches go
 * then changes nothing but the variables that it assigns.
 */
export function backOffAt(routine: Routine, branchPc: number): ReadonlySet<Instruction> | undefined {
  const { code } = routine;
  const region = regionOf(code, branchPc, 'post-dominator', (pc) => isQuiet(code[pc], routine));
  return region && new Set([branchPc, ...region.pcs].map((pc) => code[pc]));
}
