/*
 * The builder that every front end writes through. It folds constants, reuses a block's earlier results (local value
 * numbering), and has the small pieces of arithmetic and control flow that lowering needs.
 *
 * Reuse relies on a register keeping its value. One that is assigned again must come from `variable`.
 */
import { FunctionBuilder } from './builder.ts';
import { fold } from './folding.ts';
import type { Operation } from './instructions.ts';
import { OPCODES, type Opcode, widthOf } from './opcodes.ts';
import { float32, float64, immediate, int32, type Operand, type Register, type Width } from './operands.ts';

/** An opcode without its width, such as `add.i`. */
export type Stem<Name = Opcode> = Name extends `${infer Start}64` ? Start : never;
/** A plain number takes the type that its opcode expects. */
export type OperandLike = Operand | number | bigint;
type Signedness = 's' | 'u';

export const allOnes = (bits: number): bigint => (1n << BigInt(bits)) - 1n;

export class FoldingBuilder extends FunctionBuilder {
  /** For each block, its place in the finished function. By default that is the order in which they are entered. */
  readonly ranks: number[] = [0];
  private entered = 0;
  private readonly variables = new Set<Operand>();
  private readonly available = new Map<string, Register>();
  private availableIn = 0;
  /** The 32-bit value that each widened register was made from. */
  private readonly narrow = new Map<Operand, Operand>();

  variable(width: Width, name?: string): Register {
    const register = this.register(width, name);
    this.variables.add(register);
    return register;
  }

  /** A value that later assignments leave alone. */
  snapshot(value: Operand): Operand {
    return this.variables.has(value) ? this.copy(value) : value;
  }

  copy(value: Operand): Register {
    return this.compute(`mov.b${value.width}`, value);
  }

  /** Emits an operation that needs a new register for its result. */
  define(width: Width, operation: (dest: Register) => Operation): Register {
    const dest = this.register(width);
    this.emit(operation(dest));
    return dest;
  }

  /** Makes a value, unless this block already has the one that `key` names. */
  once(key: string, make: () => Register): Register {
    if (this.availableIn !== this.block || this.terminated) this.forget();
    const register = this.available.get(key) ?? make();
    this.available.set(key, register);
    return register;
  }

  protected forget(): void {
    this.available.clear();
    this.availableIn = this.block;
  }

  /** Like `compute`, but the result may be a constant, an operand or an earlier result. */
  apply(opcode: Opcode, ...values: OperandLike[]): Operand {
    const args = OPCODES[opcode].operands.map((type, index) => {
      const value = values[index];
      if (typeof value === 'object') return value;
      if (!type.startsWith('f')) return immediate(widthOf(type), value);
      return (type === 'f32' ? float32 : float64)(Number(value));
    });
    const simpler = fold(opcode, args) ?? this.reduce(opcode, args);
    if (simpler) return simpler;
    if (args.some((arg) => this.variables.has(arg))) return this.compute(opcode, ...args);
    let key = this.flushes ? `${opcode} flushes` : opcode;
    for (const arg of args) key += arg.kind === 'register' ? ` r${arg.id}` : ` ${arg.bits}`;
    const result = this.once(key, () => this.compute(opcode, ...args));
    if (opcode === 'cvt.i64.s32' || opcode === 'cvt.i64.u32') this.narrow.set(result, args[0]);
    return result;
  }

  private reduce(opcode: Opcode, [a, b]: readonly Operand[]): Operand | undefined {
    if (opcode === 'cvt.i32.i64') return this.narrow.get(a);
    if ((opcode !== 'mul.i32' && opcode !== 'mul.i64') || b.kind !== 'immediate') return undefined;
    return (b.bits & (b.bits - 1n)) === 0n ? this.op('shl.i', a, b.bits.toString(2).length - 1) : undefined;
  }

  /** At the width of the first operand. */
  op(stem: Stem, first: Operand, ...rest: OperandLike[]): Operand {
    return this.apply(`${stem}${first.width}` as Opcode, first, ...rest);
  }

  select(condition: Operand, ifTrue: OperandLike, ifFalse: OperandLike): Operand {
    const width = [ifTrue, ifFalse].find((value) => typeof value === 'object')?.width ?? 32;
    return this.apply(`select.b${width}`, condition, ifTrue, ifFalse);
  }

  /** Of a value that is 0 or 1. */
  not(predicate: Operand): Operand {
    return this.op('xor.i', predicate, 1);
  }

  resize(value: Operand, width: Width, sign: Signedness = 'u'): Operand {
    if (value.width === width) return value;
    return this.apply(width === 32 ? 'cvt.i32.i64' : `cvt.i64.${sign}32`, value);
  }

  /** The `bits` bits from `offset` up, extended to the value's width. */
  extract(value: Operand, offset: number, bits: number, sign: Signedness = 'u'): Operand {
    const above = value.width - offset - bits;
    if (above === 0) return this.op(`shr.${sign}`, value, offset);
    if (sign === 'u') return this.op('and.i', this.op('shr.u', value, offset), allOnes(bits));
    if (value.width === 32 && offset === 0 && (bits === 8 || bits === 16)) return this.apply(`cvt.s32.s${bits}`, value);
    return this.op('shr.s', this.op('shl.i', value, above), above + offset);
  }

  /** Joins zero-extended parts of `bits` each, lowest first. */
  pack(parts: readonly Operand[], bits: number): Operand {
    const width = parts.length * bits > 32 ? 64 : 32;
    return parts
      .map((part, index) => this.op('shl.i', this.resize(part, width), index * bits))
      .reduce((whole, part) => this.op('or.i', whole, part));
  }

  unpack(value: Operand, count: number, bits: number, sign: Signedness = 'u'): Operand[] {
    return Array.from({ length: count }, (_, index) => {
      const offset = index * bits;
      const word = this.resize(this.op('shr.u', value, offset & 32), 32);
      return this.extract(word, offset % 32, bits, sign);
    });
  }

  /** A shift whose count is clamped to the width, where the opcode would wrap it. */
  shift(stem: 'shl.i' | 'shr.u' | 'shr.s', value: Operand, count: Operand): Operand {
    if (stem === 'shr.s') return this.op(stem, value, this.op('min.u', count, value.width - 1));
    return this.select(this.op('lt.u', count, value.width), this.op(stem, value, count), 0);
  }

  /** A mask of the lowest `count` bits. */
  lowBits(count: Operand, width: Width): Operand {
    return this.op('sub.i', this.shift('shl.i', immediate(width, 1), count), 1);
  }

  sum(terms: readonly Operand[]): Operand {
    return terms.reduce((sum, term) => this.op('add.i', sum, term), int32(0));
  }

  jump(target: number): void {
    this.terminate({ kind: 'jump', target });
  }

  /** Runs on into `block` and continues there. */
  enter(block: number): void {
    if (!this.terminated) this.jump(block);
    this.block = block;
    this.ranks[block] ??= ++this.entered;
  }

  /** Lanes for which the condition is `taken` leave for `target`, and the others carry on. */
  leaveIf(condition: Operand, taken: boolean, target: number, rolled = false): void {
    const next = this.newBlock();
    const [ifTrue, ifFalse] = taken ? [target, next] : [next, target];
    // The only way on is from this block, so its results stay available.
    if (this.availableIn === this.block) this.availableIn = next;
    this.terminate({ kind: 'branch', condition, ifTrue, ifFalse, ...(rolled && { rolled }) });
    this.enter(next);
  }

  when(condition: Operand, wanted: boolean, body: () => void): void {
    const after = this.newBlock();
    this.leaveIf(condition, !wanted, after);
    body();
    this.enter(after);
  }

  trapIf(condition: Operand, message: string): void {
    if (condition.kind === 'immediate' && condition.bits === 0n) return;
    this.when(condition, true, () => this.terminate({ kind: 'trap', message }));
  }

  /** Repeats `step` until its `again` is false. It receives the state and returns the next. Gives the last state. */
  loop(
    initial: readonly Operand[],
    step: (state: Operand[]) => { next: readonly Operand[]; again: Operand },
  ): Operand[] {
    const state = initial.map(({ width }) => this.variable(width));
    const assign = (values: readonly Operand[]): void => {
      for (const [i, register] of state.entries()) this.move(register, values[i]);
    };
    const read = (): Operand[] => state.map((register) => this.copy(register));
    const head = this.newBlock();
    assign(initial);
    this.enter(head);
    const { next, again } = step(read());
    assign(next);
    this.leaveIf(again, true, head);
    return read();
  }
}
