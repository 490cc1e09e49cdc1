import { float32, float64, immediate, int32, type Operand } from '../../../isa/operands.ts';
import { elementOf } from '../layout.ts';
import type { FloatName, Type } from '../syntax/tree.ts';
import { malformed, unsupported } from '../unsupported.ts';
import type { LlvmBuilder } from './emitter.ts';

export const DOUBLE: Type = { kind: 'float', name: 'double', bits: 64 };
export const HALF: Type = { kind: 'float', name: 'half', bits: 16 };

/** Arithmetic on one floating-point type. The 16-bit types are computed as floats and rounded back. */
export class Floats {
  readonly name: FloatName;
  readonly bits: number;
  /** The ISA's type in which it is computed. */
  readonly suffix: 'f32' | 'f64';

  constructor(
    readonly code: LlvmBuilder,
    type: Type,
  ) {
    const element = elementOf(type);
    if (element.kind !== 'float') malformed('expected a floating-point type');
    if (element.bits > 64) unsupported(`arithmetic on ${element.name}`);
    this.name = element.name;
    this.bits = element.bits;
    this.suffix = element.bits === 64 ? 'f64' : 'f32';
  }

  constant(value: number): Operand {
    return this.round(this.bits === 64 ? float64(value) : float32(value));
  }

  /** Like `apply`, for formulas: a number stands for a constant of this type. */
  op(operation: string, ...args: (Operand | number)[]): Operand {
    return this.apply(operation, this.operands(args));
  }

  test(predicate: string, ...args: [Operand | number, Operand | number]): Operand {
    const [a, b] = this.operands(args);
    return this.compare(predicate, a, b);
  }

  choose(condition: Operand, ...args: [Operand | number, Operand | number]): Operand {
    const [a, b] = this.operands(args);
    return this.code.select(condition, a, b);
  }

  /** @param rounding is empty, or a suffix such as `.rz`. */
  apply(operation: string, args: readonly Operand[], rounding = ''): Operand {
    const { code } = this;
    if (operation === 'neg' && args[0].kind === 'immediate') {
      return immediate(args[0].width, args[0].bits ^ (1n << BigInt(this.bits - 1)));
    }
    const widened = args.map((arg) => this.widen(arg));
    if (operation === 'fma' && this.name === 'bfloat') return this.round(roundedToOdd(code, 'fma.f32', widened));
    if (operation !== 'fma' || this.name !== 'half') {
      return this.round(code.apply(`${operation}.${this.suffix}${rounding}`, ...widened));
    }
    // A float has too few bits to hold the sum without rounding twice.
    return code.apply('cvt.f16.f64', code.apply('fma.f64', ...widened.map((arg) => code.apply('cvt.f64.f32', arg))));
  }

  /** @param predicate is one of `fcmp`'s. */
  compare(predicate: string, a: Operand, b: Operand): Operand {
    const { code } = this;
    const test = (relation: string, x = a, y = b): Operand =>
      code.apply(`${relation}.${this.suffix}`, this.widen(x), this.widen(y));
    const opposite = OPPOSITES.get(predicate);
    if (opposite) return code.not(this.compare(opposite, a, b));
    if (predicate === 'false') return int32(0);
    if (predicate === 'une') return test('ne');
    if (predicate === 'one') return code.apply('or.i32', test('lt'), test('gt'));
    if (predicate !== 'uno') return test(predicate.slice(1));
    return code.apply(
      'or.i32',
      test('ne', a, a),
      b.kind === 'immediate' && b.bits === 0n ? int32(0) : test('ne', b, b),
    );
  }

  /** To the type in which it is computed, exactly. */
  widen(value: Operand): Operand {
    if (this.name === 'half') return this.code.apply('cvt.f32.f16', value);
    return this.name === 'bfloat' ? this.code.apply('shl.i32', value, int32(16)) : value;
  }

  /** From the type in which it is computed. */
  round(value: Operand): Operand {
    const { code } = this;
    if (this.name === 'half') return code.apply('cvt.f16.f32', value);
    if (this.name !== 'bfloat') return value;
    const odd = code.apply('and.i32', code.apply('shr.u32', value, int32(16)), int32(1));
    const rounded = code.apply(
      'shr.u32',
      code.apply('add.i32', value, code.apply('add.i32', odd, int32(0x7fff))),
      int32(16),
    );
    return code.select(code.apply('ne.f32', value, value), int32(0x7fff), rounded);
  }

  convert(value: Operand, to: Floats, rounding = ''): Operand {
    const { code } = this;
    const wide = this.widen(value);
    if (to.name === 'half') return code.apply(`cvt.f16.${this.suffix}${rounding}`, wide);
    if (to.suffix === this.suffix) return to.round(wide);
    if (to.name === 'bfloat') return to.round(roundedToOdd(code, 'cvt.f32.f64', [wide]));
    return to.bits === 64 ? code.apply('cvt.f64.f32', wide) : to.round(code.apply(`cvt.f32.f64${rounding}`, wide));
  }

  private operands(args: readonly (Operand | number)[]): Operand[] {
    return args.map((arg) => (typeof arg === 'number' ? this.constant(arg) : arg));
  }
}

/** A float that can be rounded again to fewer bits: its last bit is set if anything was lost. */
function roundedToOdd(code: LlvmBuilder, opcode: string, args: readonly Operand[]): Operand {
  const [nearest, below, above, inward] = ['', '.rd', '.ru', '.rz'].map((mode) => code.apply(opcode + mode, ...args));
  return code.select(code.apply('lt.f32', below, above), code.apply('or.i32', inward, int32(1)), nearest);
}

const OPPOSITES = new Map(
  Object.entries({ true: 'false', ord: 'uno', ueq: 'one', ult: 'oge', ule: 'ogt', ugt: 'ole', uge: 'olt' }),
);
