/*
 * Follows what the source's variables hold, from the bindings that front ends leave on instructions (isa/bindings.ts).
 * The engine reuses a register's row once it is dead, and a binding may name it later than that. So each register that
 * some binding names is copied as it is assigned.
 */
import { definedBy } from '../../isa/analysis/liveness.ts';
import { bindingsOf, type Expression, registersIn, type VariableBinding } from '../../isa/bindings.ts';
import { OPCODES } from '../../isa/opcodes.ts';
import type { Register } from '../../isa/operands.ts';
import { displayName } from '../../isa/program.ts';
import { type Call, type Position, PRIVATE_WINDOW, type Routine, SHARED_WINDOW, wideAddress } from '../../sim/index.ts';
import type { RecordedVariable } from './recording.ts';
import { calculate, type HeldValue, type Notation } from './values.ts';

/** A variable in the calls of one depth. */
export interface FollowedVariable extends Notation {
  readonly about: RecordedVariable;
}

/** What a variable holds in each lane. It never changes. */
export interface Holding {
  readonly variable: FollowedVariable;
  readonly values: readonly (HeldValue | undefined)[];
}

/** Where a warp's holdings are kept. */
export interface Holder {
  readonly holdings: ReadonlyMap<FollowedVariable, Holding>;
  write(holding: Holding): void;
}

const OPTIMISED_AWAY = 'optimised away';

/** What to do before each instruction of a routine. */
class Plan {
  readonly parameters: readonly Register[];
  /** By pc, the registers to copy, which the instruction before has just assigned. */
  readonly assigned: readonly (readonly Register[])[];
  readonly bindings: readonly (readonly VariableBinding[])[];

  constructor(routine: Routine) {
    const { fn, code } = routine;
    const isDescribed = fn.location.library || code.some((instruction) => bindingsOf(instruction).length > 0);
    this.bindings = isDescribed ? code.map(bindingsOf) : bindingsByName(routine);
    const named = new Set(this.bindings.flat().flatMap(({ value }) => registersIn(value).map(({ id }) => id)));
    const isNamed = ({ id }: Register): boolean => named.has(id);
    this.parameters = fn.parameters.filter(isNamed);
    // Only a block's last instruction has other successors, and it assigns nothing.
    this.assigned = code.map((_, pc) => (pc > 0 ? definedBy(code[pc - 1]).filter(isNamed) : []));
  }
}

/** Code without debug information may still name its registers. They have no types, but for what an opcode implies. */
function bindingsByName({ fn, code }: Routine): VariableBinding[][] {
  const floats = new Set(
    code.flatMap((one) => (one.kind === 'compute' && OPCODES[one.opcode].result.startsWith('f') ? one.dest.id : [])),
  );
  const bind = (value: Register): VariableBinding[] => {
    const [name, bits] = [fn.registerNames.get(value.id), value.width];
    const type = floats.has(value.id)
      ? ({ name: `f${bits}`, notation: 'float', bits } as const)
      : ({ name: `b${bits}`, notation: 'unsigned', bits } as const);
    return name === undefined ? [] : [{ variable: { name, type, file: '', line: 0, lastLine: 0 }, value }];
  };
  return code.map((_, pc) => (pc > 0 ? definedBy(code[pc - 1]) : fn.parameters).flatMap(bind));
}

export class VariableFollower {
  private readonly plans = new Map<Routine, Plan>();
  /** By register id, then by lane. */
  private readonly copies = new WeakMap<Call['frame'], (number | bigint)[][]>();
  private readonly byKey = new Map<string, FollowedVariable>();
  private readonly byDepth = new Map<VariableBinding['variable'], FollowedVariable[]>();

  enter(call: Call, lanes: readonly number[]): void {
    this.copy(call, this.planOf(call).parameters, lanes);
  }

  /** The lanes are about to do an instruction. */
  reach(holder: Holder, { call, pc }: Position, lanes: readonly number[]): void {
    const plan = this.planOf(call);
    this.copy(call, plan.assigned[pc], lanes);
    for (const binding of plan.bindings[pc]) {
      const variable = this.variableFor(binding, call);
      const old = holder.holdings.get(variable)?.values ?? [];
      const values = old.slice();
      for (const lane of lanesOn(binding, { call, pc }, lanes)) values[lane] = this.valueOf(binding, call, lane);
      if (values.some((value, lane) => value !== old[lane])) holder.write({ variable, values });
    }
  }

  private planOf({ frame: { routine } }: Call): Plan {
    const plan = this.plans.get(routine) ?? new Plan(routine);
    this.plans.set(routine, plan);
    return plan;
  }

  private copy({ frame }: Call, registers: readonly Register[], lanes: readonly number[]): void {
    for (const register of registers) {
      const copies = this.copies.get(frame) ?? [];
      this.copies.set(frame, copies);
      copies[register.id] ??= [];
      const row = frame.row(register);
      for (const lane of lanes) copies[register.id][lane] = register.width === 32 ? row.low(lane) : row.get(lane);
    }
  }

  private valueOf({ value = OPTIMISED_AWAY, space }: VariableBinding, { frame }: Call, lane: number): HeldValue {
    if (typeof value === 'string') return value;
    const copies = this.copies.get(frame);
    const evaluate = (expression: Expression): number | bigint | undefined => {
      if (expression.kind === 'register') return copies?.[expression.id]?.[lane];
      if (expression.kind === 'immediate') return expression.bits;
      return calculate(expression, expression.args.map(evaluate));
    };
    const bits = evaluate(value);
    if (bits === undefined) return OPTIMISED_AWAY;
    const window = space === 'shared' ? SHARED_WINDOW : space === 'private' ? PRIVATE_WINDOW : undefined;
    return window ? wideAddress(window, Number(BigInt.asUintN(32, BigInt(bits)))) : bits;
  }

  private variableFor({ variable }: VariableBinding, { depth, frame }: Call): FollowedVariable {
    const known = this.byDepth.get(variable) ?? [];
    if (known[depth]) return known[depth];
    const { name, type, file, line, lastLine, library = false } = variable;
    const scope = line > 0 ? { file, line, lastLine } : undefined;
    const about = { name, type: type.name, function: displayName(frame.routine.fn), depth, scope, library };
    const key = JSON.stringify(about);
    known[depth] = this.byKey.get(key) ?? { about, notation: type.notation, bits: type.bits };
    this.byKey.set(key, known[depth]);
    this.byDepth.set(variable, known);
    return known[depth];
  }
}

function lanesOn(
  { edge }: VariableBinding,
  { call: { frame }, pc }: Position,
  lanes: readonly number[],
): readonly number[] {
  const instruction = frame.routine.code[pc];
  if (edge === undefined || instruction.kind !== 'branch') return lanes;
  const condition = frame.row(instruction.condition);
  return lanes.filter((lane) => (condition.low(lane) !== 0) === edge);
}
