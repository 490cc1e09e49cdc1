// The distributions, as cuRAND's device functions of the same names have them.

import type { Bits } from './generators.ts';

export const uniformOf = (word: number): number => Math.fround(Math.fround(word) * 2 ** -32 + 2 ** -33);

export const uniform = (bits: Bits): number => uniformOf(bits());

function wideBits(bits: Bits): number {
  const [x, y] = [bits(), bits()];
  return (y >>> 11) * 2 ** 32 + ((x ^ (y << 21)) >>> 0);
}

export const uniformDouble = (bits: Bits): number => wideBits(bits) * 2 ** -53 + 2 ** -54;

/** Two standard normal values, by the Box-Muller transform. */
export function normalPair(bits: Bits, draw: (bits: Bits) => number): [number, number] {
  const radius = Math.sqrt(-2 * Math.log(draw(bits)));
  const angle = 2 * Math.PI * draw(bits);
  return [radius * Math.sin(angle), radius * Math.cos(angle)];
}

/** Of a quasirandom fraction, which has one word or two. */
export const uniformDoubleOf = (high: number, low?: number): number =>
  low === undefined ? (high + 1) * 2 ** -32 : (high * 2 ** 21 + (low >>> 11)) * 2 ** -53 + 2 ** -54;

const densityAt = (x: number): number => Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI);

/** The chance that a standard normal value is above a positive x: a series near 0, and a continued fraction beyond. */
function upperTail(x: number): number {
  let sum = x;
  if (x > 3) {
    for (let k = 60; k > 0; k--) sum = x + k / sum;
    return densityAt(x) / sum;
  }
  for (let k = 3, term = x; term > Number.EPSILON * sum; k += 2) {
    term *= (x * x) / k;
    sum += term;
  }
  return 0.5 - densityAt(x) * sum;
}

/** The standard normal value that has a chance p of values below it. Quasirandom points keep their evenness this way. */
export function normalQuantile(p: number): number {
  const tail = Math.min(p, 1 - p);
  // Abramowitz and Stegun's 26.2.22 is within 0.003, and each of Halley's steps cubes the error.
  const t = Math.sqrt(-2 * Math.log(tail));
  let x = t - (2.30753 + 0.27061 * t) / (1 + t * (0.99229 + 0.04481 * t));
  for (let step = 0; step < 2; step++) {
    const error = ((x < 0 ? 1 - upperTail(-x) : upperTail(x)) - tail) / densityAt(x);
    x += error / (1 - (x * error) / 2);
  }
  return p < 0.5 ? -x : x;
}

/** Past this mean a normal distribution stands in, as it does in cuRAND. */
const LARGEST_EXACT_MEAN = 4000;

/** The Poisson value that has a chance p of values up to it. */
export function poissonQuantile(mean: number, p: number): number {
  if (mean > LARGEST_EXACT_MEAN) return Math.round(mean + Math.sqrt(mean) * normalQuantile(p));
  let [count, logChance] = [0, -mean];
  for (let rest = p - Math.exp(logChance); rest > 0 && (count < mean || logChance > -40); rest -= Math.exp(logChance))
    logChance += Math.log(mean / ++count);
  return count;
}
