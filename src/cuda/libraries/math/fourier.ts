/*
 * The discrete Fourier transform, unnormalised. A length that is a power of two is done by radix-2 Cooley-Tukey, and any
 * other as a convolution of such a length (Bluestein, 1970). Within a line, complex numbers are pairs in one array.
 */

import { conjugate } from './complex.ts';
import { Matrix } from './matrix.ts';

type Transform = (values: Float64Array) => void;

/** exp(i · angleOf(k)) for each k below `count`. */
function rotations(count: number, angleOf: (k: number) => number): Float64Array {
  return Float64Array.from({ length: 2 * count }, (_, i) => (i % 2 ? Math.sin : Math.cos)(angleOf(i >> 1)));
}

/** Multiplies as many of the first values as there are factors. */
function multiply(values: Float64Array, factors: Float64Array): void {
  for (let i = 0; i < factors.length; i += 2) {
    const real = values[i] * factors[i] - values[i + 1] * factors[i + 1];
    values[i + 1] = values[i] * factors[i + 1] + values[i + 1] * factors[i];
    values[i] = real;
  }
}

function radix2(length: number, sign: number): Transform {
  const twiddles = rotations(length >> 1, (k) => (sign * 2 * Math.PI * k) / length);
  const reversed = new Int32Array(length);
  for (let i = 1; i < length; i++) reversed[i] = (reversed[i >> 1] >> 1) | (i & 1 ? length >> 1 : 0);
  const given = new Float64Array(2 * length);
  return (values) => {
    given.set(values);
    for (let i = 0; i < 2 * length; i++) values[i] = given[2 * reversed[i >> 1] + (i & 1)];
    for (let half = 1; half < length; half *= 2) {
      const step = length / half;
      for (let first = 0; first < length; first += 2 * half) {
        for (let k = 0, low = 2 * first, high = low + 2 * half; k < half * step; k += step, low += 2, high += 2) {
          const real = values[high] * twiddles[k] - values[high + 1] * twiddles[k + 1];
          const imaginary = values[high] * twiddles[k + 1] + values[high + 1] * twiddles[k];
          values[high] = values[low] - real;
          values[high + 1] = values[low + 1] - imaginary;
          values[low] += real;
          values[low + 1] += imaginary;
        }
      }
    }
  };
}

function bluestein(length: number, sign: number): Transform {
  const padded = 2 ** Math.ceil(Math.log2(2 * length - 1));
  const [forward, backward] = [radix2(padded, -1), radix2(padded, 1)];
  const chirp = rotations(length, (k) => (sign * Math.PI * ((k * k) % (2 * length))) / length);
  const filter = new Float64Array(2 * padded);
  for (let k = 0; k < length; k++) {
    for (const at of [k, (padded - k) % padded])
      filter.set([chirp[2 * k] / padded, -chirp[2 * k + 1] / padded], 2 * at);
  }
  forward(filter);
  const work = new Float64Array(2 * padded);
  return (values) => {
    work.fill(0).set(values);
    multiply(work, chirp);
    forward(work);
    multiply(work, filter);
    backward(work);
    multiply(work, chirp);
    values.set(work.subarray(0, 2 * length));
  };
}

/** Transforms one axis of a complex array, along which neighbours are `spacing` apart. @param sign is the exponent's. */
function transformAxis({ re, im = re }: Matrix, length: number, spacing: number, sign: number): void {
  const transform = (length & (length - 1) ? bluestein : radix2)(length, sign);
  const line = new Float64Array(2 * length);
  for (let slab = 0; slab < re.length; slab += length * spacing) {
    for (let first = slab; first < slab + spacing; first++) {
      for (let i = 0; i < length; i++) {
        line[2 * i] = re[first + i * spacing];
        line[2 * i + 1] = im[first + i * spacing];
      }
      transform(line);
      for (let i = 0; i < length; i++) {
        re[first + i * spacing] = line[2 * i];
        im[first + i * spacing] = line[2 * i + 1];
      }
    }
  }
}

/** Of a real line's spectrum only so much is stored. The rest follows by symmetry. */
export const halfLength = (length: number): number => (length >> 1) + 1;

/**
 * Transforms a batch of arrays. It uses its input up.
 * @param input has a column for each line of the first axis, which varies fastest. It is real if it has no `im`.
 * @param givesReals is set if the input is half of a spectrum. The result's real part is then the whole of it.
 */
export function fourier(input: Matrix, lengths: readonly number[], sign: number, givesReals = false): Matrix {
  const [first, ...others] = lengths;
  let values = new Matrix(input.rows, input.columns, input.re, input.im ?? new Float64Array(input.length));
  if (!givesReals) transformAxis(values, first, 1, sign);
  if (!input.im) values = values.resized(halfLength(first));
  let spacing = values.rows;
  for (const length of others) {
    transformAxis(values, length, spacing, sign);
    spacing *= length;
  }
  if (!givesReals) return values;
  values = values.resized(first);
  for (let j = 0; j < values.columns; j++)
    for (let i = halfLength(first); i < first; i++) values.set(i, j, conjugate(values.get(first - i, j)));
  transformAxis(values, first, 1, sign);
  return values;
}
