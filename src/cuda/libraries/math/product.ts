import { addDenseProduct, type StridedMatrix } from '../../../sim/index.ts';
import { type Complex, ONE, times } from './complex.ts';
import type { Matrix, Transposition } from './matrix.ts';

export interface ProductOptions {
  readonly transA?: Transposition;
  readonly transB?: Transposition;
  /** Whether the factors' elements are floats or narrower, which allows a faster loop with the same result. */
  readonly isExact?: boolean;
}

/** A matrix as a sum of real ones, each times 1, i or −i. */
function termsOf({ rows, re, im }: Matrix, how: Transposition): [Complex, StridedMatrix][] {
  const steps = how === 'N' ? { down: 1, across: rows } : { down: rows, across: 1 };
  const terms: [Complex, StridedMatrix][] = [[ONE, { values: re, ...steps }]];
  if (im)
    terms.push([
      { re: 0, im: how === 'C' ? -1 : 1 },
      { values: im, ...steps },
    ]);
  return terms;
}

/** Adds alpha·op(a)·op(b) to c. */
export function addProduct(alpha: Complex, a: Matrix, b: Matrix, c: Matrix, options: ProductOptions = {}): Matrix {
  const { transA = 'N', transB = 'N', isExact = false } = options;
  const shape = { m: c.rows, n: c.columns, k: transA === 'N' ? a.columns : a.rows, isExact };
  for (const [leftUnit, left] of termsOf(a, transA)) {
    for (const [rightUnit, right] of termsOf(b, transB)) {
      const { re, im } = times(alpha, times(leftUnit, rightUnit));
      if (re !== 0) addDenseProduct(re, left, right, c.re, shape);
      if (im !== 0 && c.im) addDenseProduct(im, left, right, c.im, shape);
    }
  }
  return c;
}

export const product = (a: Matrix, b: Matrix): Matrix => addProduct(ONE, a, b, a.blank(a.rows, b.columns));
