// A = L·Lᴴ for a Hermitian positive definite matrix. All of these look only at the lower triangle.

import { conjugate, isZero, negated, ONE, real } from './complex.ts';
import type { Matrix } from './matrix.ts';
import { addProduct } from './product.ts';
import { invertTriangle, solveTriangular, type Triangle, transposedTriangle } from './triangular.ts';
import { addRun, scale } from './vectors.ts';

export const lowerOf = (matrix: Matrix): Triangle => ({ matrix, fill: 'lower' });

/** Replaces a with L. Gives 0, or the order of the first leading minor that is not positive, where it stops. */
export function factorCholesky(a: Matrix): number {
  const order = a.rows;
  for (let j = 0; j < order; j++) {
    for (let k = 0; k < j; k++) {
      const factor = a.get(j, k);
      if (!isZero(factor)) addRun(negated(conjugate(factor)), a, k * order + j, a, j * order + j, order - j);
    }
    const square = a.get(j, j).re;
    if (!(square > 0)) return j + 1;
    a.set(j, j, real(Math.sqrt(square)));
    scale(real(1 / Math.sqrt(square)), a.column(j, j + 1));
  }
  return 0;
}

/** Replaces b with x, where L·Lᴴ·x = b. */
export const solveCholesky = (l: Matrix, b: Matrix): Matrix =>
  solveTriangular(transposedTriangle(lowerOf(l), 'C'), solveTriangular(lowerOf(l), b));

export function invertCholesky(l: Matrix): Matrix {
  const inverse = invertTriangle(lowerOf(l));
  return addProduct(ONE, inverse, inverse, l.blank(), { transA: 'C' });
}
