/*
 * Faint variables (Giegerich, Möncke and Wilhelm, 1981): those that feed only themselves and the program's output, as a
 * count of iterations does. They are what is left once everything that a branch, an address, a store or a call needs has
 * been followed backwards.
 */
import { regionOf } from '../../isa/analysis/joins.ts';
import type { Instruction } from '../../isa/analysis/layout.ts';
import { definedBy, usedBy } from '../../isa/analysis/liveness.ts';
import type { Loop } from '../../isa/analysis/loops.ts';
import { isPure } from '../../isa/effects.ts';
import type { Operand } from '../../isa/operands.ts';
import type { Routine } from '../../sim/index.ts';
import type { RoleOf } from '../roles.ts';

/** The registers, by id, and the locals, by index, that are not faint. */
export interface Needed {
  readonly registers: Set<number>;
  readonly locals: Set<number>;
}

export interface FaintOptions {
  readonly roleOf: RoleOf;
  /** Takes a kernel's 32-bit arguments for output too. Then nothing is known of what the kernel computes. */
  readonly ignoresArguments: boolean;
}

/** @param loop is never left, so the code outside it needs nothing. */
export function neededIn(routine: Routine, loop: Loop | undefined, options: FaintOptions): Needed {
  const { code, image } = routine;
  const roleOf = (one: Instruction) =>
    one.kind === 'call' && typeof one.callee === 'string' ? options.roleOf(one.callee) : undefined;
  const isSink = (one: Instruction): boolean =>
    roleOf(one) === 'output' || (options.ignoresArguments && roleOf(one) === 'launch');
  const { localAt, escaped, holds } = localsOf(code, isSink);
  const needed: Needed = { registers: new Set(), locals: escaped };
  const need = (operands: readonly Operand[]): void => {
    for (const operand of operands) if (operand.kind === 'register') needed.registers.add(operand.id);
  };
  const assignsNeeded = (one: Instruction): boolean => definedBy(one).some(({ id }) => needed.registers.has(id));
  const isFaint = (one: Instruction): boolean => {
    if (one.kind !== 'load' && one.kind !== 'store' && one.kind !== 'fill')
      return !assignsNeeded(one) && (isPure(one) || roleOf(one) === 'output');
    const local = localAt(one.address);
    return local !== undefined && (one.kind === 'load' ? !assignsNeeded(one) : !needed.locals.has(local));
  };
  const isSkippable = (pc: number): boolean => ['jump', 'branch'].includes(code[pc].kind) || isFaint(code[pc]);

  const size = (): number => needed.registers.size + needed.locals.size;
  for (let known = -1; known < size(); ) {
    known = size();
    for (const [holder, pointee] of holds) if (needed.locals.has(holder)) needed.locals.add(pointee);
    for (let pc = loop?.latch ?? code.length - 1; pc >= (loop?.start ?? 0); pc--) {
      const one = code[pc];
      if (one.kind === 'store' && options.ignoresArguments) need(one.values.filter(({ width }) => width === 64));
      if (isFaint(one) || (one.kind === 'branch' && regionOf(code, pc, 'post-dominator', isSkippable))) continue;
      const local = one.kind === 'load' ? localAt(one.address) : undefined;
      if (local !== undefined) needed.locals.add(local);
      const stub =
        one.kind === 'call' && typeof one.callee === 'string' && !roleOf(one) ? image.routine(one.callee) : undefined;
      // Compilers launch through a small function, which passes the arguments on.
      if (
        one.kind === 'call' &&
        options.ignoresArguments &&
        stub &&
        stub !== routine &&
        isLeafWith(stub, isSink, options)
      ) {
        const inner = neededIn(stub, undefined, options).registers;
        need(one.args.filter((_, i) => inner.has(stub.fn.parameters[i]?.id)));
      } else {
        need(usedBy(one));
      }
    }
  }
  return needed;
}

/** Whether it calls a sink, and nothing but the runtimes' functions. */
const isLeafWith = ({ code }: Routine, isSink: (one: Instruction) => boolean, { roleOf }: FaintOptions): boolean =>
  code.some(isSink) &&
  code.every((one) => one.kind !== 'call' || (typeof one.callee === 'string' && roleOf(one.callee)));

/** Which local each register points into, the locals whose addresses get away, and those that hold others' addresses. */
function localsOf(code: readonly Instruction[], isSink: (one: Instruction) => boolean) {
  const pointsTo = new Map<number, number>();
  const escaped = new Set<number>();
  const holds: [holder: number, pointee: number][] = [];
  const localAt = (operand: Operand): number | undefined =>
    operand.kind === 'register' ? pointsTo.get(operand.id) : undefined;
  const localsIn = (operands: readonly Operand[]): number[] => operands.flatMap((operand) => localAt(operand) ?? []);
  const assignments = new Map<number, number>();
  for (const { id } of code.flatMap(definedBy)) assignments.set(id, (assignments.get(id) ?? 0) + 1);
  for (const one of code) {
    const sources = one.kind === 'local' ? [one.index] : one.kind === 'compute' ? localsIn(one.args) : [];
    const isOffset = one.kind === 'local' || (one.kind === 'compute' && /^(add|cast|mov|or)\./.test(one.opcode));
    const [dest] = definedBy(one);
    if (isOffset && sources.length === 1 && assignments.get(dest.id) === 1) pointsTo.set(dest.id, sources[0]);
    else for (const local of sources) escaped.add(local);
  }
  for (const one of code) {
    if (isPure(one) || one.kind === 'load' || one.kind === 'fill' || isSink(one)) continue;
    const holder = one.kind === 'store' ? localAt(one.address) : undefined;
    for (const local of localsIn(one.kind === 'store' ? one.values : usedBy(one))) {
      if (holder === undefined) escaped.add(local);
      else holds.push([holder, local]);
    }
  }
  return { localAt, escaped, holds };
}
