import { exact, exactProduct, exactSum, hasOddSignificand, nextDouble, roundToNearest } from './binary64.ts';

const SPLITTER = 2 ** 27 + 1;
/** Between these, no term of the error-free steps overflows or underflows. */
const TINY = 2 ** -900;
const HUGE = 2 ** 900;

/** What rounding took from a + b to give `sum` (Knuth's two-sum). */
export function sumError(a: number, b: number, sum: number): number {
  const roundedB = sum - a;
  return a - (sum - roundedB) + (b - roundedB);
}

function upperHalf(x: number): number {
  const scaled = SPLITTER * x;
  return scaled - (scaled - x);
}

/** What rounding took from a × b to give `product` (Dekker's product). */
export function productError(a: number, b: number, product: number): number {
  const aHigh = upperHalf(a);
  const bHigh = upperHalf(b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

/** a × b + c with one rounding, by Boldo and Melquiond's method: the two error terms are summed to odd. */
export function fma(a: number, b: number, c: number): number {
  const product = a * b;
  const magnitude = Math.abs(product);
  const ordinary = magnitude > TINY && magnitude < HUGE && Math.abs(a) + Math.abs(b) + Math.abs(c) < HUGE;
  if (!ordinary) return fmaAtEdges(a, b, c);
  const head = product + c;
  const lostBySum = sumError(product, c, head);
  const lostByProduct = productError(a, b, product);
  const tail = lostBySum + lostByProduct;
  const lostByTail = sumError(lostBySum, lostByProduct, tail);
  return head + (lostByTail === 0 || hasOddSignificand(tail) ? tail : nextDouble(tail, lostByTail));
}

function fmaAtEdges(a: number, b: number, c: number): number {
  if (a === 0 || b === 0 || !Number.isFinite(a) || !Number.isFinite(b)) return a * b + c;
  return Number.isFinite(c) ? roundToNearest(exactSum(exactProduct(a, b), exact(c))) : c;
}
