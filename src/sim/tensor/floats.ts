/*
 * Products of floats, with an H100's rounding. The products are exact. They and the accumulator are aligned to the largest
 * exponent among them, cut toward zero to 25 bits after its point, and added exactly. The sum is cut toward zero to a
 * single, or rounded to the nearest half. `wgmma` keeps only 13 bits for 8-bit floats, in the terms and in the sum.
 * test/frontend/ptx/matrices.test.ts has the hardware's results.
 */
import { ELEMENT_BITS, type MatrixElement, type MatrixForm } from '../../isa/matrix.ts';
import { decodeHalf, encodeHalf } from '../engine/math/half.ts';
import { floatLoops } from './aligned-sums.ts';
import { AT, depthOf, type Matrices } from './matrices.ts';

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
const SINGLE = new Float32Array(1);
const SINGLE_BITS = new Int32Array(SINGLE.buffer);

function decode(bits: number, type: MatrixElement): number {
  if (type === 'f16' || type === 'e5m2') return decodeHalf(type === 'f16' ? bits : bits << 8);
  // Moved up to a half's place, these bits are that half with another bias. They have one NaN, and no infinity.
  if (type === 'e4m3')
    return (bits & 0x7f) === 0x7f ? NaN : 256 * decodeHalf(((bits & 0x80) << 8) | ((bits & 0x7f) << 7));
  SINGLE_BITS[0] = type === 'bf16' ? bits << 16 : type === 'tf32' ? bits & ~0x1fff : bits;
  return SINGLE[0];
}

/** Says whether all are finite. */
function split(at: number, count: number, type: MatrixElement, negates = false): boolean {
  const { exponentBits, fractionBits, ignoredBits = 0 } = FORMATS[type] as FloatFormat;
  const largest = floatLoops().split(at, count, ignoredBits, exponentBits, fractionBits, Number(negates));
  return type === 'e4m3' ? largest < 0x7f : largest >> fractionBits < (1 << exponentBits) - 1;
}

/** An infinity or a NaN among a result's terms decides it. No product of finite floats overflows a double. */
function spreadSpecials(form: MatrixForm, { a, b, c, partners, sums }: Matrices, depth: number): void {
  const { m, n } = form;
  const sign = form.flags.includes('negated') ? -1 : 1;
  const left = Float64Array.from(a.subarray(0, m * depth), (bits) => sign * decode(bits, form.a));
  const right = Float64Array.from(b.subarray(0, depthOf(form, 'b') * n), (bits) => decode(bits, form.b));
  for (let row = 0; row < m; row++) {
    for (let column = 0; column < n; column++) {
      let sum = decode(c[row * n + column], form.c);
      for (let at = row * depth; at < (row + 1) * depth; at++) sum += left[at] * right[partners[at] * n + column];
      if (!Number.isFinite(sum)) sums[row * n + column] = sum;
    }
  }
}

/** A sum that rounds to zero loses its sign. */
const toHalf = (sum: number): number => encodeHalf(Math.abs(sum) <= 2 ** -25 ? 0 : sum);

/** One pass through the tensor core. */
function accumulate(form: MatrixForm, matrices: Matrices, depth: number): void {
  const { m, n } = form;
  const { c, sums } = matrices;
  const isAFinite = split(AT.a, m * depth, form.a, form.flags.includes('negated'));
  const isBFinite = split(AT.b, depthOf(form, 'b') * n, form.b);
  const isCFinite = split(AT.c, m * n, form.c);
  const keptBits = ELEMENT_BITS[form.a] === 8 ? KEPT_BITS_OF_BYTES : KEPT_BITS;
  floatLoops().add(m, n, depth, keptBits);
  if (!isAFinite || !isBFinite || !isCFinite) spreadSpecials(form, matrices, depth);
  if (form.d === 'f16') for (let i = 0; i < m * n; i++) c[i] = toHalf(sums[i]);
  else floatLoops().toSingles(m * n, -1 << Math.max(0, 23 - keptBits));
}

const halvesOf = (type: MatrixElement): Uint16Array =>
  Uint16Array.from({ length: 256 }, (_, byte) => encodeHalf(decode(byte, type)));
const AS_HALVES = { e4m3: halvesOf('e4m3'), e5m2: halvesOf('e5m2') };

function widenToHalves(bytes: Int32Array, count: number, type: MatrixElement): void {
  const halves = AS_HALVES[type as keyof typeof AS_HALVES];
  for (let i = 0; i < count; i++) bytes[i] = halves[bytes[i]];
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
  const { sums } = matrices;
  for (let i = 0; i < m * n; i++) sums[i] = Math.fround(decode(c[i], d) + decode(addends[i], form.c));
  if (d === 'f16') for (let i = 0; i < m * n; i++) c[i] = encodeHalf(sums[i]);
  else floatLoops().toSingles(m * n, -1);
}

export function multiplyFloats(form: MatrixForm, matrices: Matrices): void {
  if (ELEMENT_BITS[form.a] === 8 && !form.flags.includes('warpgroup')) multiplyAsHalves(form, matrices);
  else accumulate(form, matrices, depthOf(form, 'a'));
}
