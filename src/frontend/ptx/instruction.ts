import type { FoldingBuilder } from '../../isa/folding-builder.ts';
import type { Space, Transition } from '../../isa/instructions.ts';
import { immediate, type Operand, type Register, type Width } from '../../isa/operands.ts';
import type { DeviceFunction, Variable } from '../../isa/program.ts';
import type { Contraction } from './contraction.ts';
import type { Names, PtxBinding, RegisterBinding } from './names.ts';
import { refuse } from './refusal.ts';
import { specialRegister } from './special-registers.ts';
import type { InstructionSyntax, PtxName, PtxOperand } from './syntax/tree.ts';
import { B32, B64, literalBits, PREDICATE, type PtxType, signOf, TYPES } from './types.ts';

/** Adds to the module what an instruction needs and the source does not define. Each is added once. */
export interface Supplier {
  /** A variable that the driver would supply. */
  readonly supply: (variable: Omit<Variable, 'location' | 'linkage'>) => void;
  readonly supplyFunction: (fn: DeviceFunction) => void;
}

/** What an instruction needs from the function, or the `asm` statement, around it. */
export interface PtxFrame extends Supplier {
  readonly code: FoldingBuilder;
  /** The flag that `add.cc` sets. */
  readonly carry: Register;
  readonly contraction: Contraction;
  readonly assignedOnce: ReadonlySet<string>;
  /** The first block of each loop that must not be unrolled. */
  readonly rolledLoops: Set<number>;
  /** What `ret` returns. Absent in an `asm` statement. */
  readonly results?: readonly Register[];
  /** The space that the addresses of the function's own parameters are in. */
  readonly parameterSpace: Space;
}

export type Lower = (ptx: PtxInstruction) => void;
export type Lowerings = Readonly<Record<string, Lower>>;

/** An operand's position, or an argument from inside one. */
export type Which = number | PtxOperand;

/**
 * One instruction while it is lowered. Reading a modifier or an operand uses it up, and any that are left over refuse
 * the instruction, so nothing is ignored. Results are assigned last, after every source has been read.
 */
export class PtxInstruction {
  readonly code: FoldingBuilder;
  readonly name: string;
  private readonly modifiers: string[];
  private readonly writes: { name: string; binding: RegisterBinding; value: Operand }[] = [];
  private used = 0;
  private transition: Transition | undefined;

  constructor(
    readonly syntax: InstructionSyntax,
    readonly names: Names,
    readonly frame: PtxFrame,
  ) {
    this.code = frame.code;
    [this.name, ...this.modifiers] = syntax.mnemonic.split('.');
  }

  flag(name: string): boolean {
    return this.choice([name]) !== undefined;
  }

  choice<Word extends string>(words: readonly Word[]): Word | undefined {
    return this.take((modifier) => words.includes(modifier as Word)) as Word | undefined;
  }

  /** The entry for whichever of the table's keys is a modifier. */
  lookUp<Entry>(table: Readonly<Record<string, Entry>>): Entry | undefined {
    const key = this.choice(Object.keys(table));
    return key === undefined ? undefined : table[key];
  }

  oneOf<Entry>(table: Readonly<Record<string, Entry>>): Entry {
    return this.lookUp(table) ?? this.refuseModifiers();
  }

  take(wanted: (modifier: string) => boolean): string | undefined {
    const index = this.modifiers.findIndex(wanted);
    return index < 0 ? undefined : this.modifiers.splice(index, 1)[0];
  }

  get hasFloatType(): boolean {
    return this.modifiers.some((modifier) => TYPES.get(modifier)?.kind === 'f');
  }

  /** The next type among the modifiers. */
  type(allowed = /^(?!b128)/): PtxType {
    const type = TYPES.get(this.take((modifier) => TYPES.has(modifier)) ?? '') ?? this.refuseModifiers();
    return allowed.test(type.name) ? type : refuse(`is not supported for .${type.name}`);
  }

  has(index: number): boolean {
    return index < this.syntax.args.length;
  }

  argument(which: Which): PtxOperand {
    if (typeof which !== 'number') return which;
    this.used = Math.max(this.used, which + 1);
    return this.syntax.args[which] ?? refuse('has too few operands');
  }

  binding(which: Which): PtxBinding | undefined {
    const argument = this.argument(which);
    return argument.kind === 'name' ? this.names.find(argument.name) : undefined;
  }

  /** The elements of a vector, or else the operand alone. */
  elements(which: Which): readonly PtxOperand[] {
    const [argument, binding] = [this.argument(which), this.binding(which)];
    if (binding?.kind === 'vector') return binding.elements.map(plainName);
    return argument.kind === 'vector' ? argument.items : [argument];
  }

  /** The two sides of `d|p`. */
  pair(which: Which): readonly [PtxOperand, PtxOperand?] {
    const argument = this.argument(which);
    return argument.kind === 'pair' ? [argument.items[0], argument.items[1]] : [argument];
  }

  /** An operand as `type`, extended by `sign` to its register's width. */
  source(which: Which, type: PtxType = B32, sign = signOf(type)): Operand {
    const { value, bits } = this.read(this.argument(which), type);
    const sized = this.code.resize(value, type.width);
    return bits > type.bits || sign === 's' ? this.code.extract(sized, 0, type.bits, type.half ? 'u' : sign) : sized;
  }

  /** The same, with anything in the bits above the type's. */
  lowBits(which: Which, type: PtxType): Operand {
    return this.code.resize(this.read(this.argument(which), type).value, type.width);
  }

  /** The operands after the result. */
  sources(count: number, type: PtxType = B32, sign = signOf(type)): Operand[] {
    return Array.from({ length: count }, (_, index) => this.source(index + 1, type, sign));
  }

  /** A register or a symbol as an address, without the offset that is written after it. */
  pointer(which: Which, width: Width): Operand {
    const argument = this.argument(which);
    const type = argument.kind === 'integer' ? B64 : B32;
    const bare = argument.kind === 'name' ? plainName(argument.name) : argument;
    return this.code.resize(this.read(bare, type).value, width);
  }

  /** `value` is zero-extended. A wider register receives it extended as its type says. */
  assign(which: Which, type: PtxType, value: Operand): void {
    const argument = this.argument(which);
    if (argument.kind === 'name' && argument.name === '_') return;
    const binding = this.binding(argument);
    if (argument.kind !== 'name' || binding?.kind !== 'register') refuse('needs a declared register for its result');
    checkFit(argument, binding, type);
    const { code } = this;
    const extended = type.kind === 's' && binding.type.bits > type.bits;
    const wide = code.resize(
      extended ? code.extract(value, 0, type.bits, 's') : value,
      binding.type.width,
      signOf(type),
    );
    this.writes.push({
      name: argument.name,
      binding,
      value: extended ? code.extract(wide, 0, binding.type.bits) : wide,
    });
  }

  /** Assigns the first operand the low bits of `value`. */
  result(type: PtxType, value: Operand): void {
    this.assign(0, type, type === PREDICATE ? value : this.code.extract(value, 0, type.bits));
  }

  setCarry(value: Operand): void {
    this.writes.push({ name: '', binding: { kind: 'register', register: this.frame.carry, type: PREDICATE }, value });
  }

  /** Takes effect in `finish`, so that a refusal is not left behind the end of the block. */
  terminate(transition: Transition): void {
    this.transition = transition;
  }

  /** Checks that all of the instruction was understood, and assigns its results. `keep` may hold the old values. */
  finish(keep?: (value: Operand, old: Register) => Operand): void {
    if (this.modifiers.length > 0) this.refuseModifiers();
    if (this.has(this.used)) refuse('has too many operands');
    const { code, frame, writes } = this;
    const values = writes.map(({ binding, value }) => {
      if (keep) return keep(value, binding.register);
      return writes.length > 1 ? code.snapshot(value) : value;
    });
    writes.forEach(({ name, binding }, index) => {
      const value = values[index];
      code.move(binding.register, value);
      binding.constant = value.kind === 'immediate' && frame.assignedOnce.has(name) ? value : undefined;
    });
    if (this.transition) code.terminate(this.transition);
  }

  private refuseModifiers(): never {
    const unknown = this.modifiers.find((modifier) => !TYPES.has(modifier)) ?? this.modifiers[0];
    return refuse(unknown === undefined ? 'lacks a type or another modifier' : `is not supported with .${unknown}`);
  }

  /** A value, and how many of its bits may be set. */
  private read(argument: PtxOperand, type: PtxType): { value: Operand; bits: number } {
    const { code } = this;
    if (argument.kind === 'integer' || argument.kind === 'float') {
      return { value: immediate(type.width, BigInt.asUintN(type.bits, literalBits(argument, type))), bits: type.bits };
    }
    if (argument.kind !== 'name') refuse('expects a register or a constant');
    if (argument.negated && type !== PREDICATE) refuse(`cannot negate ${argument.name}`);
    const binding = this.names.find(argument.name);
    if (binding?.kind === 'register') {
      checkFit(argument, binding, type);
      const value = code.op('add.i', binding.constant ?? binding.register, argument.offset);
      return { value: argument.negated ? code.not(value) : value, bits: binding.type.bits };
    }
    if (binding && binding.kind !== 'memory') refuse(`cannot use ${argument.name} as a value`);
    const value = code.op('add.i', binding?.address() ?? specialRegister(argument.name, this), argument.offset);
    return type === PREDICATE ? { value: code.op('ne.i', value, 0), bits: 1 } : { value, bits: value.width };
  }
}

export const plainName = (name: string): PtxName => ({ kind: 'name', name, negated: false, offset: 0n });

function checkFit({ name }: PtxName, { type: declared }: RegisterBinding, type: PtxType): void {
  if (declared.bits >= type.bits && (declared === PREDICATE) === (type === PREDICATE)) return;
  refuse(`needs .${type.name} where ${name} is .${declared.name}`);
}
