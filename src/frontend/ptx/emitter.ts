import type { FunctionBuilder } from '../../isa/builder.ts';
import { OPCODES, type Opcode, widthOf } from '../../isa/opcodes.ts';
import { float32, float64, immediate, int32, type Operand, type Register, type Width } from '../../isa/operands.ts';
import { fold } from './folding.ts';

/** An opcode without its width, such as `add.i`. */
export type Stem<Name = Opcode> = Name extends `${infer Start}64` ? Start : never;
/** A plain number takes the type that its opcode expects. */
export type Value = Operand | number | bigint;

export const allOnes = (bits: number): bigint => (1n << BigInt(bits)) - 1n;

/** Emits arithmetic and small pieces of control flow. It folds constants, so a general formula costs little. */
export class Emitter {
  /** For each block, its place in the text. */
  readonly ranks: number[] = [0];
  /** The first block of each loop that must not be unrolled. */
  readonly rolledLoops = new Set<number>();
  private entered = 0;

  constructor(readonly builder: FunctionBuilder) {}

  compute(opcode: Opcode, ...values: Value[]): Operand {
    const args = OPCODES[opcode].operands.map((type, index) => {
      const value = values[index];
      if (typeof value === 'object') return value;
      if (!type.startsWith('f')) return immediate(widthOf(type), value);
      return (type === 'f32' ? float32 : float64)(Number(value));
    });
    return fold(opcode, args) ?? this.builder.compute(opcode, ...args);
  }

  /** At the width of the first operand. */
  op(stem: Stem, first: Operand, ...rest: Value[]): Operand {
    return this.compute(`${stem}${first.width}` as Opcode, first, ...rest);
  }

  select(condition: Operand, ifTrue: Value, ifFalse: Value): Operand {
    const width = [ifTrue, ifFalse].find((value) => typeof value === 'object')?.width ?? 32;
    return this.compute(`select.b${width}`, condition, ifTrue, ifFalse);
  }

  /** Of a value that is 0 or 1. */
  not(predicate: Operand): Operand {
    return this.op('xor.i', predicate, 1);
  }

  /** A value that later assignments to its register leave alone. */
  snapshot(value: Operand): Operand {
    return value.kind === 'immediate' ? value : this.variable(value);
  }

  variable(initial: Operand): Register {
    const register = this.builder.register(initial.width);
    this.builder.move(register, initial);
    return register;
  }

  resize(value: Operand, width: Width, sign: 's' | 'u' = 'u'): Operand {
    if (value.width === width) return value;
    return this.compute(width === 32 ? 'cvt.i32.i64' : `cvt.i64.${sign}32`, value);
  }

  /** The `bits` bits from `offset` up, extended to the value's width. */
  extract(value: Operand, offset: number, bits: number, sign: 's' | 'u' = 'u'): Operand {
    const above = value.width - offset - bits;
    if (above === 0) return this.op(`shr.${sign}`, value, offset);
    if (sign === 'u') return this.op('and.i', this.op('shr.u', value, offset), allOnes(bits));
    if (value.width === 32 && offset === 0 && (bits === 8 || bits === 16))
      return this.compute(`cvt.s32.s${bits}`, value);
    return this.op('shr.s', this.op('shl.i', value, above), above + offset);
  }

  /** Joins zero-extended parts of `bits` each, lowest first. */
  pack(parts: readonly Operand[], bits: number): Operand {
    const width = parts.length * bits > 32 ? 64 : 32;
    return parts
      .map((part, index) => this.op('shl.i', this.resize(part, width), index * bits))
      .reduce((whole, part) => this.op('or.i', whole, part));
  }

  unpack(value: Operand, count: number, bits: number, sign: 's' | 'u' = 'u'): Operand[] {
    return Array.from({ length: count }, (_, index) => {
      const offset = index * bits;
      const word = this.resize(this.op('shr.u', value, offset & 32), 32);
      return this.extract(word, offset % 32, bits, sign);
    });
  }

  /** PTX clamps a shift's count, where the instruction set wraps it. */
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

  /** Runs on into `block` and continues there. */
  enter(block: number): void {
    if (!this.builder.terminated) this.builder.terminate({ kind: 'jump', target: block });
    this.builder.block = block;
    this.ranks[block] = ++this.entered;
  }

  /** Lanes for which the condition is `taken` leave for `target`, and the others carry on. */
  branch(condition: Operand, taken: boolean, target: number): void {
    const next = this.builder.newBlock();
    const [ifTrue, ifFalse] = taken ? [target, next] : [next, target];
    const rolled = this.rolledLoops.has(target);
    this.builder.terminate({ kind: 'branch', condition, ifTrue, ifFalse, ...(rolled && { rolled }) });
    this.enter(next);
  }

  when(condition: Operand, wanted: boolean, body: () => void): void {
    const after = this.builder.newBlock();
    this.branch(condition, !wanted, after);
    body();
    this.enter(after);
  }

  /** Repeats `body` for as long as it returns true. */
  repeat(body: () => Operand): void {
    const head = this.builder.newBlock();
    this.enter(head);
    this.branch(body(), true, head);
  }
}
