/*
 * Products of floats, with an H100's rounding. The products are exact. They and the accumulator are aligned to the largest
 * exponent among them, cut toward zero to 25 bits after its point, and added exactly. The sum is cut toward zero to a
 * single, or rounded to the nearest half. `wgmma` keeps only 13 bits for 8-bit floats, in the terms and in the sum.
 * test/frontend/ptx/matrices.test.ts has the hardware's results.
 */
import { ELEMENT_BITS, type MatrixElement, type MatrixForm } from '../../isa/matrix.ts';
import { decodeHalf, encodeHalf } from '../engine/math/half.ts';
import { type AlignedSums, alignedSums, type SplitFloats } from './aligned-sums.ts';
import { depthOf, type Matrices } from './matrices.ts';

interface FloatFormat {
  readonly exponentBits: number;
  readonly fractionBits: number;
  /** Low bits of the element that are not read. */
  readonly ignoredBits?: number;
}

const FORMATS: Partial<Record<MatrixElement, FloatFormat>> = {
  e4m3: { exponentBits: 4, fractionBits: 3 },
  e5m2: { exponentBits: 5, fractionBits: 2 },
  f16: { exponentBits: 5, fractionBits: 10 },
  bf16: { exponentBits: 8, fractionBits: 7 },
  tf32: { exponentBits: 8, fractionBits: 10, ignoredBits: 13 },
  f32: { exponentBits: 8, fractionBits: 23 },
};

const KEPT_BITS = 25;
const KEPT_BITS_OF_BYTES = 13;
/** A zero's exponent: so low that no product with it has the largest. */
const ZERO_EXPONENT = -500;
const LEAST_EXPONENT = -300;
const SINGLE_NAN = 0x7fffffff;

const POWERS_FROM = 600;
const POWERS = Float64Array.from({ length: 2 * POWERS_FROM }, (_, i) => 2 ** (i - POWERS_FROM));
const SINGLE = new Float32Array(1);
const SINGLE_BITS = new Int32Array(SINGLE.buffer);

/** A subnormal keeps the least exponent, and is not normalised. Says whether all are finite. */
function split(bits: Int32Array, count: number, type: MatrixElement, into: SplitFloats, sign = 1): boolean {
  const { exponentBits, fractionBits, ignoredBits = 0 } = FORMATS[type] as FloatFormat;
  const { significands, exponents } = into;
  const width = exponentBits + fractionBits;
  const [one, mask, bias] = [1 << fractionBits, (2 ** width - 1) | 0, (1 << (exponentBits - 1)) - 1];
  // e4m3 has one NaN, and no infinity.
  const firstSpecial = type === 'e4m3' ? mask : mask & -one;
  const infinity = type === 'e4m3' ? -1 : firstSpecial;
  const unit = sign / one;
  let areFinite = true;
  for (let i = 0; i < count; i++) {
    const word = bits[i] >> ignoredBits;
    const magnitude = word & mask;
    const field = magnitude >> fractionBits;
    const scale = unit * (1 - 2 * ((word >> width) & 1));
    significands[i] = scale * ((magnitude & (one - 1)) | (field === 0 ? 0 : one));
    exponents[i] = magnitude === 0 ? ZERO_EXPONENT : (field === 0 ? 1 : field) - bias;
    if (magnitude < firstSpecial) continue;
    significands[i] = magnitude === infinity ? scale * Infinity : NaN;
    areFinite = false;
  }
  return areFinite;
}

/** Cuts toward zero, except that a sum which is too large is infinite. */
function toSingle(sum: number): number {
  SINGLE[0] = sum;
  const size = Math.abs(sum);
  if (size < 2 ** 128) return SINGLE_BITS[0] - Number(Math.abs(SINGLE[0]) > size);
  return Number.isNaN(sum) ? SINGLE_NAN : SINGLE_BITS[0];
}

/** A sum that rounds to zero loses its sign. */
const toHalf = (sum: number): number => encodeHalf(Math.abs(sum) <= 2 ** -25 ? 0 : sum);

let addends: SplitFloats | undefined;

/** The sum of one result's products, which is not finite if any factor is not. */
function plainSum({ a, b, partners }: AlignedSums, row: number, column: number, depth: number): number {
  let sum = 0;
  for (let at = row * depth; at < (row + 1) * depth; at++)
    sum += a.significands[at] * b.significands[(partners[at] >> 2) + column];
  return sum;
}

/** One pass through the tensor core. */
function accumulate(form: MatrixForm, { a, b, c, partners }: Matrices, depth: number): void {
  const { m, n } = form;
  const unit = alignedSums();
  const { exponents, sums } = unit;
  const count = m * n;
  addends ??= { significands: new Float32Array(c.length), exponents: new Int32Array(c.length) };
  const { significands: cSignificands, exponents: cExponents } = addends;
  const isAFinite = split(a, m * depth, form.a, unit.a, form.flags.includes('negated') ? -1 : 1);
  const areFinite = split(b, depthOf(form, 'b') * n, form.b, unit.b) && isAFinite;
  split(c, count, form.c, addends);
  for (let i = 0; i < m * depth; i++) unit.partners[i] = 4 * n * partners[i];
  for (let i = 0; i < count; i++) exponents[i] = Math.max(cExponents[i], LEAST_EXPONENT);
  const keptBits = ELEMENT_BITS[form.a] === 8 ? KEPT_BITS_OF_BYTES : KEPT_BITS;
  unit.run(m, n, depth, keptBits);
  const keptMask = keptBits === KEPT_BITS ? -1 : -1 << (23 - keptBits);
  const givesHalves = form.d === 'f16';
  for (let i = 0; i < count; i++) {
    const last = exponents[i] - keptBits;
    const addend = Math.trunc(cSignificands[i] * POWERS[POWERS_FROM + Math.max(cExponents[i] - last, -2)]);
    let sum = (sums[i] + addend) * POWERS[POWERS_FROM + last];
    if (!areFinite) sum += specialPart(plainSum(unit, Math.floor(i / n), i % n, depth));
    c[i] = givesHalves ? toHalf(sum) : toSingle(sum) & (Number.isNaN(sum) ? -1 : keptMask);
  }
}

const specialPart = (value: number): number => (Number.isFinite(value) ? 0 : value);

function widenToHalves(bytes: Int32Array, count: number, type: MatrixElement): void {
  for (let i = 0; i < count; i++) {
    const [sign, magnitude] = [(bytes[i] & 0x80) << 8, bytes[i] & 0x7f];
    if (type === 'e5m2') bytes[i] <<= 8;
    else bytes[i] = sign | encodeHalf(magnitude === 0x7f ? NaN : 256 * decodeHalf(magnitude << 7));
  }
}

function decode(bits: number, type: MatrixElement): number {
  SINGLE_BITS[0] = bits;
  return type === 'f16' ? decodeHalf(bits) : SINGLE[0];
}

/**
 * Only `wgmma` multiplies 8-bit floats. For `mma`, ptxas makes two products of halves, of the lower and of the upper pair
 * in each register, and adds C afterwards.
 */
function multiplyAsHalves(form: MatrixForm, matrices: Matrices): void {
  const { m, n, d } = form;
  const { a, b, c, partners } = matrices;
  const depth = depthOf(form, 'a');
  widenToHalves(a, m * depth, form.a);
  widenToHalves(b, depthOf(form, 'b') * n, form.b);
  const [wholeA, wholePartners, addends] = [a.slice(0, m * depth), partners.slice(0, m * depth), c.slice(0, m * n)];
  c.fill(0, 0, m * n);
  for (const pair of [0, 2]) {
    for (let i = 0; i < (m * depth) / 2; i++) {
      const from = 4 * (i >> 1) + pair + (i & 1);
      a[i] = wholeA[from];
      partners[i] = wholePartners[from];
    }
    accumulate({ ...form, a: 'f16', b: 'f16', c: d }, matrices, depth / 2);
  }
  addends.forEach((addend, i) => {
    const total = Math.fround(decode(c[i], d) + decode(addend, form.c));
    c[i] = d === 'f16' ? encodeHalf(total) : toSingle(total);
  });
}

export function multiplyFloats(form: MatrixForm, matrices: Matrices): void {
  if (ELEMENT_BITS[form.a] === 8 && !form.flags.includes('warpgroup')) multiplyAsHalves(form, matrices);
  else accumulate(form, matrices, depthOf(form, 'a'));
}
