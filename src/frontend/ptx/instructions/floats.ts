import type { FoldingBuilder } from '../../../isa/folding-builder.ts';
import type { Operand } from '../../../isa/operands.ts';
import type { Lower, Lowerings, PtxInstruction } from '../instruction.ts';
import { refuse } from '../refusal.ts';
import { PREDICATE, type PtxType } from '../types.ts';
import {
  clamping,
  elementsOf,
  FLOAT,
  flush,
  isNotANumber,
  narrow,
  ROUNDINGS,
  type Rounding,
  roundedToOdd,
  widen,
} from './formats.ts';

/** A float instruction's type and common modifiers. */
class FloatForm {
  readonly code: FoldingBuilder;
  readonly type: PtxType;
  readonly element: PtxType;
  readonly flushes: boolean;
  /** Undefined where the instruction names none. */
  readonly rounding: Rounding | undefined;
  readonly clamp: ((value: Operand) => Operand) | undefined;

  constructor(private readonly ptx: PtxInstruction) {
    this.code = ptx.code;
    this.type = ptx.type(FLOAT);
    this.element = this.type.half ?? this.type;
    this.flushes = ptx.flag('ftz');
    this.rounding = ptx.lookUp(ROUNDINGS);
    if (this.rounding && this.element.bits === 16) refuse('can only round to nearest');
    this.clamp = clamping(ptx);
  }

  /** Computes each element in single or double precision, and assigns the result. */
  apply(sources: readonly Operand[], operate: (...values: Operand[]) => Operand): void {
    const { code, element } = this;
    const flushHalf = (bits: Operand): Operand =>
      this.flushes && element.bits === 16 ? flush(code, bits, element) : bits;
    const columns = sources.map((source) => elementsOf(code, source, this.type));
    code.flushes = this.flushes && element.name === 'f32';
    const results = columns[0].map((_, index) => {
      const value = operate(...columns.map((column) => widen(code, flushHalf(column[index]), element)));
      return flushHalf(narrow(code, this.clamp?.(value) ?? value, element));
    });
    code.flushes = false;
    this.ptx.assign(0, this.type, this.type.half ? code.pack(results, 16) : results[0]);
  }

  rounded(name: 'add' | 'sub' | 'mul' | 'div' | 'sqrt', ...args: (Operand | number)[]): Operand {
    return this.code.apply(`${name}.f${this.element.width}${this.rounding ?? ''}`, ...args);
  }

  fma(...args: Operand[]): Operand {
    if (this.element.bits === 16) return roundedToOdd(this.code, 'fma.f32', ...args);
    return this.code.apply(`fma.f${this.element.width}${this.rounding ?? ''}`, ...args);
  }
}

const float =
  (count: number, operate: (form: FloatForm, ...values: Operand[]) => Operand): Lower =>
  (ptx) => {
    const form = new FloatForm(ptx);
    form.apply(ptx.sources(count, form.type), (...values) => operate(form, ...values));
  };

/** The result is the nearest to the true one, which is within any error that `.approx` and `.full` allow. */
const approximate =
  (lower: Lower): Lower =>
  (ptx) => {
    const { code } = ptx;
    code.approximate = ptx.choice(['approx', 'full']) !== undefined;
    lower(ptx);
    code.approximate = false;
  };

const transcendental = (name: 'cos' | 'tanh' | 'log2' | 'exp2' | 'rsqrt'): Lower =>
  approximate(float(1, ({ code }, x) => code.op(`${name}.f`, x)));

/** The hardware takes an angle in fixed point, so its error is absolute, and the sine of a tiny angle is zero. */
const inFixedPoint = (code: FoldingBuilder, angle: Operand): Operand =>
  code.select(code.op('lt.f', code.op('abs.f', angle), 2 ** -24), code.op('and.i', angle, 2 ** 31), angle);

/** `div.approx` multiplies by a reciprocal, which is zero once it would be subnormal. */
const divide: Lower = (ptx) => {
  const { code } = ptx;
  const byReciprocal = ptx.syntax.mnemonic.includes('.approx');
  const quotient = (form: FloatForm, a: Operand, b: Operand): Operand => {
    if (!byReciprocal) return form.rounded('div', a, b);
    const isHuge = code.op('gt.f', code.op('abs.f', b), 2 ** 126);
    return form.rounded('div', a, code.select(isHuge, code.apply('copysign.f32', Infinity, b), b));
  };
  approximate(float(2, quotient))(ptx);
};

const multiply: Lower = (ptx) => {
  const form = new FloatForm(ptx);
  const factors = ptx.sources(2, form.type);
  form.apply(factors, (a, b) => form.rounded('mul', a, b));
  if (form.rounding !== undefined) return;
  ptx.frame.contraction.record(
    ptx.syntax,
    factors.map((factor) => ptx.code.snapshot(factor)),
  );
};

const sum =
  (name: 'add' | 'sub'): Lower =>
  (ptx) => {
    const form = new FloatForm(ptx);
    const terms = ptx.sources(2, form.type);
    const product = ptx.frame.contraction.productIn(ptx.syntax);
    if (!product) return form.apply(terms, (a, b) => form.rounded(name, a, b));
    const { index, negated, factors } = product;
    const isSubtracted = (term: number): boolean => name === 'sub' && term === 1;
    const negatedIf = (wanted: boolean, value: Operand): Operand => (wanted ? ptx.code.op('neg.f', value) : value);
    form.apply([...factors, terms[1 - index]], (a, b, c) =>
      form.fma(negatedIf(negated !== isSubtracted(index), a), b, negatedIf(isSubtracted(1 - index), c)),
    );
  };

const extreme =
  (stem: 'min.f' | 'max.f'): Lower =>
  (ptx) => {
    const { code } = ptx;
    const keepsNaN = ptx.flag('NaN');
    const byMagnitude = ptx.flag('xorsign') && ptx.flag('abs');
    const choose = (_: FloatForm, a: Operand, b: Operand): Operand => {
      const chosen = byMagnitude
        ? code.op('copysign.f', code.op(stem, code.op('abs.f', a), code.op('abs.f', b)), code.op('xor.i', a, b))
        : code.op(stem, a, b);
      if (!keepsNaN) return chosen;
      return code.select(code.op('or.i', isNotANumber(code, a), isNotANumber(code, b)), 0x7fffffff, chosen);
    };
    float(2, choose)(ptx);
  };

const testProperty: Lower = (ptx) => {
  const { code } = ptx;
  const type = ptx.type(/^f(32|64)$/);
  const magnitude = code.op('abs.f', ptx.source(1, type));
  const finite = code.op('lt.f', magnitude, Infinity);
  const tiny = code.op('lt.f', magnitude, type.bits === 32 ? 2 ** -126 : 2 ** -1022);
  const subnormal = code.op('and.i', tiny, code.op('ne.f', magnitude, 0));
  const properties = {
    finite,
    infinite: code.op('eq.f', magnitude, Infinity),
    number: code.op('eq.f', magnitude, magnitude),
    notanumber: isNotANumber(code, magnitude),
    // Zero counts as normal.
    normal: code.op('xor.i', finite, subnormal),
    subnormal,
  };
  ptx.result(PREDICATE, ptx.oneOf(properties));
};

const fusedMultiplyAdd = float(3, (form, ...values) => form.fma(...values));

export const FLOAT_ARITHMETIC: Lowerings = {
  add: sum('add'),
  sub: sum('sub'),
  mul: multiply,
  fma: fusedMultiplyAdd,
  mad: fusedMultiplyAdd,
  div: divide,
  rcp: approximate(float(1, (form, x) => form.rounded('div', 1, x))),
  sqrt: approximate(float(1, (form, x) => form.rounded('sqrt', x))),
  rsqrt: transcendental('rsqrt'),
  sin: approximate(float(1, ({ code }, x) => code.op('sin.f', inFixedPoint(code, x)))),
  cos: transcendental('cos'),
  tanh: transcendental('tanh'),
  lg2: transcendental('log2'),
  ex2: transcendental('exp2'),
  neg: float(1, ({ code }, x) => code.op('neg.f', x)),
  abs: float(1, ({ code }, x) => code.op('abs.f', x)),
  copysign: float(2, ({ code }, sign, magnitude) => code.op('copysign.f', magnitude, sign)),
  min: extreme('min.f'),
  max: extreme('max.f'),
  testp: testProperty,
};
