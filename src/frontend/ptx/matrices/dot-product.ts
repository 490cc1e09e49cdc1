/*
 * One element of a tensor core's result, with an H100's rounding. For floats, the products are exact. They and the
 * accumulator are aligned to the largest exponent among them, cut toward zero to 25 bits after its point, and added
 * exactly, and the sum is cut toward zero to a single. test/frontend/ptx/matrices.test.ts has the hardware's results.
 */
import type { FoldingBuilder } from '../../../isa/folding-builder.ts';
import { float64, int32, type Operand } from '../../../isa/operands.ts';
import { E4M3, E5M2, TF32_MASK, widenByte } from '../instructions/small-floats.ts';
import { ELEMENT_BITS, type MatrixElement, perRegister } from './fragments.ts';

export interface ProductForm {
  readonly a: MatrixElement;
  readonly b: MatrixElement;
  readonly c: MatrixElement;
  readonly d: MatrixElement;
  /** An integer sum is clamped, and does not wrap. */
  readonly saturates: boolean;
  /** What stands for multiplication on single bits. */
  readonly logic?: 'and' | 'xor';
}

const KEPT_BITS = 25;
/** Far outside any finite product's range, so that an anchor within it is neither zero nor infinite. */
const ANCHOR_LIMIT = 2 ** 400;
const DOUBLE_EXPONENT = 0x7ffn << 52n;

/** A float, and the power of two that its exponent field stands for. Both are doubles. */
interface Term {
  readonly value: Operand;
  readonly binade: Operand;
}

function toSingle(code: FoldingBuilder, bits: Operand, type: MatrixElement): Operand {
  if (type === 'f16') return code.apply('cvt.f32.f16', bits);
  if (type === 'bf16') return code.op('shl.i', bits, 16);
  if (type === 'tf32') return code.op('and.i', bits, TF32_MASK);
  return type === 'f32' ? bits : widenByte(code, bits, type === 'e4m3' ? E4M3 : E5M2);
}

function termOf(code: FoldingBuilder, bits: Operand, type: MatrixElement): Term {
  const value = code.apply('cvt.f64.f32', toSingle(code, bits, type));
  // A subnormal is not normalised first. The 8-bit floats are multiplied as halves.
  const least = ELEMENT_BITS[type] <= 8 || type === 'f16' ? 2 ** -14 : 2 ** -126;
  const binade = code.op('max.f', code.op('and.i', value, DOUBLE_EXPONENT), least);
  return { value, binade: code.select(code.op('eq.f', value, 0), 0, binade) };
}

/** Gives a double. */
function alignedSum(code: FoldingBuilder, terms: readonly Term[]): Operand {
  const largest = terms.reduce(
    (most, { binade }) => code.op('max.f', most, binade),
    float64(1 / ANCHOR_LIMIT) as Operand,
  );
  const unit = code.op('mul.f', code.op('min.f', largest, ANCHOR_LIMIT), 2 ** -KEPT_BITS);
  const scale = code.apply('div.f64', 1, unit);
  const cut = terms.map(({ value }) => code.op('trunc.f', code.op('mul.f', value, scale)));
  const sum = cut.reduce((total, term) => code.op('add.f', total, term), float64(0));
  return code.op('mul.f', sum, unit);
}

function toAccumulator(code: FoldingBuilder, sum: Operand, type: MatrixElement): Operand {
  if (type === 'f16') return code.select(code.op('ne.f', sum, sum), 0x7fff, code.apply('cvt.f16.f64', sum));
  // A sum that is too large is infinite, which rounding toward zero never gives.
  const fits = code.op('lt.f', code.op('abs.f', sum), 2 ** 128);
  const single = code.select(fits, code.apply('cvt.f32.f64.rz', sum), code.apply('cvt.f32.f64', sum));
  return code.select(code.op('ne.f', sum, sum), 0x7fffffff, single);
}

function floatDot(
  code: FoldingBuilder,
  form: ProductForm,
  a: readonly Operand[],
  b: readonly Operand[],
  c: Operand,
): Operand {
  const products = a.map((left, i): Term => {
    const [x, y] = [termOf(code, left, form.a), termOf(code, b[i], form.b)];
    return { value: code.op('mul.f', x.value, y.value), binade: code.op('mul.f', x.binade, y.binade) };
  });
  const accumulate = (terms: readonly Term[], addend: Operand, type: MatrixElement): Operand =>
    toAccumulator(code, alignedSum(code, [...terms, termOf(code, addend, type)]), form.d);
  if (ELEMENT_BITS[form.a] > 8) return accumulate(products, c, form.c);
  // ptxas makes two products of halves, of the lower and the upper pair in each register, and adds C afterwards.
  const [lower, upper] = [0, 2].map((pair) => products.filter((_, i) => (i & 2) === pair));
  const sum = accumulate(upper, accumulate(lower, int32(0), form.d), form.d);
  const total = code.op('add.f', toSingle(code, sum, form.d), toSingle(code, c, form.c));
  return toAccumulator(code, code.apply('cvt.f64.f32', total), form.d);
}

/** `row` and `column` are the registers that hold a row of A and a column of B, in order. */
export function dotProduct(
  code: FoldingBuilder,
  form: ProductForm,
  row: readonly Operand[],
  column: readonly Operand[],
  c: Operand,
): Operand {
  const { logic } = form;
  if (logic) return code.sum([c, ...row.map((bits, i) => code.op('popc.i', code.op(`${logic}.i`, bits, column[i])))]);
  if (form.d === 'f64') return row.reduce((sum, value, i) => code.op('fma.f', value, column[i], sum), c);
  const elements = (registers: readonly Operand[], type: MatrixElement): Operand[] =>
    registers.flatMap((bits) => code.unpack(bits, perRegister(type), ELEMENT_BITS[type], type[0] === 's' ? 's' : 'u'));
  const [a, b] = [elements(row, form.a), elements(column, form.b)];
  if (form.d !== 's32') return floatDot(code, form, a, b, c);
  const sum = code.sum(a.map((value, i) => code.op('mul.i', value, b[i])));
  if (!form.saturates) return code.op('add.i', sum, c);
  const exact = code.op('add.i', code.resize(sum, 64, 's'), code.resize(c, 64, 's'));
  return code.resize(code.op('max.s', code.op('min.s', exact, 2 ** 31 - 1), -(2 ** 31)), 32);
}
