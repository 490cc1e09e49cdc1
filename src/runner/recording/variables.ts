/*
 * Follows what the source's variables hold, from the bindings that front ends leave on instructions (isa/bindings.ts).
 * The engine reuses a register's row once it is dead, and a binding may name it later than that. So each register that
 * some binding names is copied as it is assigned. A variable in local memory is read again after each store to it.
 */
import { definedBy } from '../../isa/analysis/liveness.ts';
import { bindingsOf, type Expression, registersIn, type VariableBinding } from '../../isa/bindings.ts';
import { OPCODES } from '../../isa/opcodes.ts';
import type { Register } from '../../isa/operands.ts';
import { displayName } from '../../isa/program.ts';
import {
  type Access,
  type Call,
  type MachineView,
  type Position,
  PRIVATE_WINDOW,
  positionsTo,
  type Routine,
  SHARED_WINDOW,
  wideAddress,
} from '../../sim/index.ts';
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

type Resident = VariableBinding & Required<Pick<VariableBinding, 'home'>>;

const isResident = (binding: VariableBinding): binding is Resident => binding.home !== undefined;

/** A variable in local memory that a store is about to change, with its address in each of the store's lanes. */
interface PendingRead {
  readonly holder: Holder;
  readonly variable: FollowedVariable;
  readonly addresses: ReadonlyMap<number, number>;
}

/** What to do before each instruction of a routine. */
class Plan {
  readonly parameters: readonly Register[];
  /** By pc, the registers to copy, which the instruction before has just assigned. */
  readonly assigned: readonly (readonly Register[])[];
  readonly bindings: readonly (readonly VariableBinding[])[];
  /** The variables that live in its locals. */
  readonly residents: readonly Resident[];

  constructor(routine: Routine) {
    const { fn, code } = routine;
    // A target region is compiled with line tables only, and the names of its registers are clang's own.
    const isRegion = fn.name.startsWith('__omp_offloading_');
    const isDescribed =
      fn.location.library || isRegion || code.some((instruction) => bindingsOf(instruction).length > 0);
    const all: (readonly VariableBinding[])[] = isDescribed ? code.map(bindingsOf) : bindingsByName(routine);
    this.residents = all.flat().filter(isResident);
    const isElsewhere = ({ variable }: VariableBinding): boolean =>
      !this.residents.some((resident) => resident.variable === variable);
    this.bindings = all.map((bindings) => bindings.filter(isElsewhere));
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
  private readonly pending: PendingRead[] = [];

  constructor(private readonly arena: MachineView['arena']) {}

  enter(holder: Holder, call: Call, lanes: readonly number[]): void {
    const { parameters, residents } = this.planOf(call);
    this.copy(call, parameters, lanes);
    // What an earlier call left in its locals is not this call's.
    for (const resident of residents) this.assign(holder, this.variableFor(resident, call), lanes, () => undefined);
  }

  /** A store to local memory is about to be made. A callee may reach its callers' locals through a pointer. */
  store(holder: Holder, access: Access): void {
    const { lanes, addresses: targets, bytes } = access;
    for (const { call } of positionsTo(access)) {
      for (const resident of this.planOf(call).residents) {
        const { start, laneStride } = call.frame.locals[resident.home.local];
        const size = resident.variable.type.bits / 8;
        const addresses = lanes
          .map((lane) => [lane, start + lane * laneStride + resident.home.offset] as const)
          .filter(([lane, address]) => address < targets[lane] + bytes && targets[lane] < address + size);
        if (addresses.length === 0) continue;
        this.pending.push({ holder, variable: this.variableFor(resident, call), addresses: new Map(addresses) });
      }
    }
  }

  /** Call it once the stores have taken effect. */
  settle(): void {
    if (this.pending.length === 0) return;
    for (const { holder, variable, addresses } of this.pending.splice(0)) {
      this.assign(holder, variable, [...addresses.keys()], (lane) => {
        const start = addresses.get(lane) as number;
        const bytes = this.arena.u8.subarray(start, start + variable.bits / 8);
        return bytes.reduceRight((value, byte) => (value << 8n) | BigInt(byte), 0n);
      });
    }
  }

  /** The lanes are about to do an instruction. */
  reach(holder: Holder, { call, pc }: Position, lanes: readonly number[]): void {
    const plan = this.planOf(call);
    this.copy(call, plan.assigned[pc], lanes);
    for (const binding of plan.bindings[pc]) {
      const bound = lanesOn(binding, { call, pc }, lanes);
      this.assign(holder, this.variableFor(binding, call), bound, (lane) => this.valueOf(binding, call, lane));
    }
  }

  private assign(
    holder: Holder,
    variable: FollowedVariable,
    lanes: readonly number[],
    valueIn: (lane: number) => HeldValue | undefined,
  ): void {
    const old = holder.holdings.get(variable)?.values ?? [];
    const values = old.slice();
    for (const lane of lanes) values[lane] = valueIn(lane);
    if (values.some((value, lane) => value !== old[lane])) holder.write({ variable, values });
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
