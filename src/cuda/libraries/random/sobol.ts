/*
 * Sobol's sequences, in Gray-code order (Bratley and Fox, "Algorithm 659", 1988). Each dimension after the first has a
 * primitive polynomial over GF(2), taken in ascending order, and as many odd starting numbers as its degree.
 */

/**
 * The starting numbers of dimensions 2 to 21, from Joe and Kuo, "Constructing Sobol sequences with better two-dimensional
 * projections" (2008), which cuRAND uses too. Later dimensions get pseudorandom ones.
 */
// biome-ignore format: a table
const STARTS = [
  [1], [1, 3], [1, 3, 1], [1, 1, 1], [1, 1, 3, 3], [1, 3, 5, 13], [1, 1, 5, 5, 17], [1, 1, 5, 5, 5], [1, 1, 7, 11, 19],
  [1, 1, 5, 1, 1], [1, 1, 1, 3, 11], [1, 3, 5, 5, 31], [1, 3, 3, 9, 7, 49], [1, 1, 1, 15, 21, 21], [1, 3, 1, 13, 27, 49],
  [1, 1, 1, 15, 7, 5], [1, 3, 1, 15, 13, 25], [1, 1, 5, 5, 19, 61], [1, 3, 7, 11, 23, 15, 103], [1, 3, 7, 13, 13, 15, 69],
];

export const MAX_DIMENSIONS = 20_000;
const BITS = 64;

const degreeOf = (polynomial: number): number => 31 - Math.clz32(polynomial);

function multiplyModulo(a: number, b: number, modulus: number): number {
  const top = 1 << degreeOf(modulus);
  let product = 0;
  for (let rest = b, shifted = a; rest > 0; rest >>= 1, shifted <<= 1) {
    if (shifted & top) shifted ^= modulus;
    if (rest & 1) product ^= shifted;
  }
  return product;
}

function powerOfX(exponent: number, modulus: number): number {
  let power = 1;
  for (let bit = degreeOf(exponent); bit >= 0; bit--) {
    power = multiplyModulo(power, power, modulus);
    if ((exponent >> bit) & 1) power = multiplyModulo(power, 2, modulus);
  }
  return power;
}

/** Whether the powers of x go through every residue but 0. */
function isPrimitive(polynomial: number): boolean {
  const order = 2 ** degreeOf(polynomial) - 1;
  if (powerOfX(order, polynomial) !== 1) return false;
  for (let factor = 3, rest = order; rest > 1; factor = factor * factor > rest ? rest : factor + 2) {
    if (rest % factor === 0 && powerOfX(order / factor, polynomial) === 1) return false;
    while (rest % factor === 0) rest /= factor;
  }
  return true;
}

const polynomials = [0b11];

function polynomialAt(index: number): number {
  for (let next = polynomials[polynomials.length - 1] + 2; polynomials.length <= index; next += 2)
    if (isPrimitive(next)) polynomials.push(next);
  return polynomials[index];
}

/** An odd number below 2^(i + 1), from a multiplicative hash. */
const arbitraryStart = (dimension: number, i: number): number =>
  (Math.imul(Math.imul(dimension, 0x9e3779b1) ^ Math.imul(dimension + i, 0x85ebca6b), 0xc2b2ae35) >>> (31 - i)) | 1;

/** The 64 direction numbers of a dimension, counted from 0, as their high and low words. */
export function directionsOf(dimension: number): { high: Uint32Array; low: Uint32Array } {
  const [high, low] = [new Uint32Array(BITS), new Uint32Array(BITS)];
  if (dimension === 0) {
    for (let i = 0; i < 32; i++) high[i] = low[32 + i] = 1 << (31 - i);
    return { high, low };
  }
  const polynomial = polynomialAt(dimension - 1);
  const degree = degreeOf(polynomial);
  for (let i = 0; i < degree; i++) high[i] = (STARTS[dimension - 1]?.[i] ?? arbitraryStart(dimension, i)) << (31 - i);
  for (let i = degree; i < BITS; i++) {
    high[i] = high[i - degree] >>> degree;
    low[i] = (low[i - degree] >>> degree) | (high[i - degree] << (32 - degree));
    for (let back = 1; back <= degree; back++) {
      if (((polynomial >> (degree - back)) & 1) === 0) continue;
      high[i] ^= high[i - back];
      low[i] ^= low[i - back];
    }
  }
  return { high, low };
}

/** Visits one coordinate of some points, as the two words of a binary fraction. */
export function forEachPoint(
  dimension: number,
  first: number,
  count: number,
  visit: (high: number, low: number) => void,
): void {
  const directions = directionsOf(dimension);
  let [high, low] = [0, 0];
  const flip = (bit: number): void => {
    high ^= directions.high[bit];
    low ^= directions.low[bit];
  };
  for (let bit = 0; bit < 32; bit++) if (((first ^ (first >>> 1)) >>> bit) & 1) flip(bit);
  for (let n = first; n < first + count; n++) {
    visit(high >>> 0, low >>> 0);
    flip(degreeOf(~n & (n + 1)));
  }
}
