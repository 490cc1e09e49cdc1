import { immediate, int32, int64, type Operand, type Width } from '../../../isa/operands.ts';
import { constantScalar, limbWidths, type Scalar } from '../layout.ts';
import { malformed } from '../unsupported.ts';
import { constantOf, type LlvmBuilder } from './emitter.ts';
import { wideArithmetic, wideCompare } from './wide-integers.ts';

/** Arithmetic on integers of one width, which may be any. Operations and predicates have LLVM's names. */
export class Integers {
  private readonly width: Width;

  constructor(
    readonly code: LlvmBuilder,
    readonly bits: number,
  ) {
    this.width = bits <= 32 ? 32 : 64;
  }

  constant(value: bigint | number): Scalar {
    return constantScalar(this.bits, value);
  }

  apply(operation: string, a: Scalar, b: Scalar): Scalar {
    const { code, width } = this;
    if (/^(and|or|xor)$/.test(operation)) return a.map((limb, i) => code.apply(`${operation}.i${width}`, limb, b[i]));
    const signed = /^(ashr|sdiv|srem|smin|smax)$/.test(operation);
    const [x, y] = signed ? [this.extend(a), operation === 'ashr' ? b : this.extend(b)] : [a, b];
    const result = this.bits > 64 ? wideArithmetic(code, operation, x, y) : [this.narrow(operation, x[0], y[0])];
    return /^(lshr|udiv|urem|umin|umax)$/.test(operation) ? result : this.wrap(result);
  }

  compare(predicate: string, a: Scalar, b: Scalar): Operand {
    const [, sign = 'i', relation = predicate] = /^([su])(..)$/.exec(predicate) ?? [];
    const [x, y] = sign === 's' ? [this.extend(a), this.extend(b)] : [a, b];
    if (this.bits > 64) return wideCompare(this.code, relation, sign, x, y);
    return this.code.apply(`${relation}.${sign}${this.width}`, x[0], y[0]);
  }

  isNegative(a: Scalar): Operand {
    return this.compare('slt', a, this.constant(0));
  }

  select(condition: Operand, a: Scalar, b: Scalar): Scalar {
    return a.map((limb, i) => this.code.select(condition, limb, b[i]));
  }

  /** Converts to another width. */
  resize(a: Scalar, bits: number, signed = false): Scalar {
    const { code } = this;
    const widths = limbWidths(bits);
    const extending = signed && bits > this.bits;
    const limbs = [...(extending ? this.extend(a) : a)];
    if (extending && this.width < widths[0]) limbs[0] = code.apply('cvt.i64.s32', limbs[0]);
    limbs[0] = code.resize(limbs[0], widths[0]);
    const fill = (): Operand => (extending ? code.apply('shr.s64', limbs[limbs.length - 1], int32(63)) : int64(0));
    const result = widths.map((_, i) => limbs[i] ?? fill());
    return extending || bits < this.bits ? new Integers(code, bits).wrap(result) : result;
  }

  /** Clears the bits above the width. */
  wrap(a: Scalar): Scalar {
    return this.mapTop(a, (top, bits) =>
      this.code.apply(`and.i${this.width}`, top, immediate(this.width, 2n ** BigInt(bits) - 1n)),
    );
  }

  /** Copies the sign into the bits above the width, for an opcode that reads whole registers. */
  extend(a: Scalar): Scalar {
    const { code, width } = this;
    return this.mapTop(a, (top, bits) => {
      const constant = constantOf(top);
      if (constant !== undefined) return immediate(width, BigInt.asIntN(bits, constant));
      if (width === 32 && (bits === 8 || bits === 16)) return code.apply(`cvt.s32.s${bits}`, top);
      if (width === 32 && bits === 1) return code.apply('sub.i32', int32(0), top);
      const spare = int32(width - bits);
      return code.apply(`shr.s${width}`, code.apply(`shl.i${width}`, top, spare), spare);
    });
  }

  private mapTop(a: Scalar, change: (top: Operand, bits: number) => Operand): Scalar {
    const bits = this.bits % this.width;
    return bits === 0 ? a : a.with(-1, change(a[a.length - 1], bits));
  }

  private narrow(operation: string, a: Operand, b: Operand): Operand {
    const { code, width } = this;
    if (/^(add|sub|mul)$/.test(operation)) return code.apply(`${operation}.i${width}`, a, b);
    if (operation === 'shl') return code.apply(`shl.i${width}`, a, code.resize(b, 32));
    if (operation.endsWith('shr'))
      return code.apply(`shr.${operation === 'ashr' ? 's' : 'u'}${width}`, a, code.resize(b, 32));
    if (!/^[su]/.test(operation)) malformed(`${operation} on integers`);
    return this.byPowerOfTwo(operation, a, b) ?? code.apply(`${operation.slice(1)}.${operation[0]}${width}`, a, b);
  }

  /** Division is the slowest of instructions, and no back end uses it for a power of two. */
  private byPowerOfTwo(operation: string, a: Operand, b: Operand): Operand | undefined {
    const { code, width } = this;
    const divisor = constantOf(b) ?? 0n;
    const shift = divisor.toString(2).length - 1;
    if (!/div|rem/.test(operation) || divisor !== 1n << BigInt(shift) || shift < 1 || shift > width - 2)
      return undefined;
    if (operation === 'udiv') return code.apply(`shr.u${width}`, a, int32(shift));
    if (operation === 'urem') return code.apply(`and.i${width}`, a, immediate(width, divisor - 1n));
    const bias = code.apply(`shr.u${width}`, code.apply(`shr.s${width}`, a, int32(width - 1)), int32(width - shift));
    const biased = code.apply(`add.i${width}`, a, bias);
    if (operation === 'sdiv') return code.apply(`shr.s${width}`, biased, int32(shift));
    return code.apply(`sub.i${width}`, a, code.apply(`and.i${width}`, biased, immediate(width, -divisor)));
  }
}
