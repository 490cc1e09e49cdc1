/*
 * An optimiser turns `c ? *p : 0` into a load by every lane and a select, and the lanes that the source did not have read
 * must not be said to race. Our own clang pipeline is told to make no such loads, but PTX and LLVM assembly from
 * elsewhere have them.
 */
import type { Instruction } from '../../isa/analysis/layout.ts';
import { definedBy, usedBy } from '../../isa/analysis/liveness.ts';
import { endsBlock } from '../../isa/effects.ts';
import type { InstructionOf } from '../../isa/instructions.ts';
import { isRegister, type Operand, type Register } from '../../isa/operands.ts';
import { type Access, type AgentView, isWarp, type Position, type Routine } from '../../sim/index.ts';

/** A load's value is kept only in lanes where `condition` is `when`. */
interface Guard {
  readonly condition: Register;
  readonly when: boolean;
}

const guards = new WeakMap<Instruction, Guard | undefined>();

/** Only a plain load has one. */
export function guardOf({ call, pc }: Position): Guard | undefined {
  const { routine } = call.frame;
  const instruction = routine.code[pc];
  if (instruction.kind !== 'load' || instruction.volatile || instruction.atomic) return undefined;
  if (!guards.has(instruction)) guards.set(instruction, findGuard(routine, pc));
  return guards.get(instruction);
}

/** The lanes of a warp that keep what they load. */
export function keepingLanes(access: Access<AgentView>): readonly number[] {
  const guard = isWarp(access.agent) ? guardOf(access) : undefined;
  if (!guard) return access.lanes;
  const conditions = access.call.frame.row(guard.condition);
  return access.lanes.filter((lane) => (conditions.low(lane) !== 0) === guard.when);
}

/** The one condition, known before the load, that all its uses depend on. They must be in its basic block. */
function findGuard({ code, liveness }: Routine, loadPc: number): Guard | undefined {
  const derived = new Map(definedBy(code[loadPc]).map((register) => [register.id, register]));
  const assigned = new Set(derived.keys());
  const truths = new Set<number>();
  let found: Guard | undefined;
  for (let pc = loadPc + 1; !endsBlock(code[pc - 1]); pc++) {
    const instruction = code[pc];
    const isUse = usedBy(instruction).some(({ id }) => derived.has(id));
    if (isUse && instruction.kind !== 'compute') return undefined;
    const guard = isUse && instruction.kind === 'compute' ? guardIn(instruction, derived, truths) : undefined;
    const isKnown = guard !== undefined && !assigned.has(guard.condition.id);
    if (isKnown && found && (found.condition.id !== guard.condition.id || found.when !== guard.when)) return undefined;
    if (isKnown) found = guard;
    for (const register of definedBy(instruction)) {
      assigned.add(register.id);
      if (isUse && !isKnown) derived.set(register.id, register);
      else derived.delete(register.id);
      if (instruction.kind === 'compute' && /^(eq|ne|lt|le|gt|ge)\./.test(instruction.opcode)) truths.add(register.id);
    }
  }
  return [...derived.values()].some((register) => liveness.isLiveOut(loadPc, register)) ? undefined : found;
}

/** A select discards one of its sides, and so may the `and` or `or` that `&&` or `||` became. */
function guardIn(
  { opcode, args }: InstructionOf<'compute'>,
  derived: ReadonlyMap<number, Register>,
  truths: ReadonlySet<number>,
): Guard | undefined {
  const isDerived = (operand: Operand): boolean => isRegister(operand) && derived.has(operand.id);
  if (opcode.startsWith('select.')) {
    const [condition, ifTrue, ifFalse] = args;
    return isRegister(condition) && isDerived(ifTrue) !== isDerived(ifFalse)
      ? { condition, when: isDerived(ifTrue) }
      : undefined;
  }
  const [value, condition] = isDerived(args[0]) ? args : args.toReversed();
  const isLogical = (opcode === 'and.i32' || opcode === 'or.i32') && isRegister(value) && truths.has(value.id);
  return isLogical && isRegister(condition) ? { condition, when: opcode === 'and.i32' } : undefined;
}
