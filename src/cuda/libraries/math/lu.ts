// Gaussian elimination, as in LAPACK's getf2 and getrs. Pivots count from 1: row i was exchanged with row pivots[i].

import { isZero, negated, over, taxicab } from './complex.ts';
import type { Matrix, Transposition } from './matrix.ts';
import { solveTriangular, type Triangle, transposedTriangle } from './triangular.ts';
import { addRun, swapRows } from './vectors.ts';

/** Replaces a with U and, below the diagonal, L. A singular matrix leaves a zero on the diagonal. */
export function factorLu(a: Matrix, exchangesRows = true): number[] {
  const { rows, columns } = a;
  const pivots: number[] = [];
  for (let k = 0; k < Math.min(rows, columns); k++) {
    let best = k;
    for (let i = k + 1; exchangesRows && i < rows; i++) if (taxicab(a.get(i, k)) > taxicab(a.get(best, k))) best = i;
    pivots.push(best + 1);
    swapRows(a, k, best);
    const pivot = a.get(k, k);
    if (!isZero(pivot)) for (let i = k + 1; i < rows; i++) a.set(i, k, over(a.get(i, k), pivot));
    for (let j = k + 1; j < columns; j++) {
      const factor = a.get(k, j);
      if (!isZero(factor)) addRun(negated(factor), a, k * rows + k + 1, a, j * rows + k + 1, rows - k - 1);
    }
  }
  return pivots;
}

/** Replaces b with x, where op(A)·x = b. With no pivots, no rows were exchanged. */
export function solveLu(factors: Matrix, pivots: ArrayLike<number>, b: Matrix, how: Transposition = 'N'): Matrix {
  const lower: Triangle = { matrix: factors, fill: 'lower', isUnit: true };
  const upper: Triangle = { matrix: factors, fill: 'upper' };
  if (how === 'N') {
    for (let i = 0; i < pivots.length; i++) swapRows(b, i, pivots[i] - 1);
    return solveTriangular(upper, solveTriangular(lower, b));
  }
  for (const triangle of [upper, lower]) solveTriangular(transposedTriangle(triangle, how), b);
  for (let i = pivots.length - 1; i >= 0; i--) swapRows(b, i, pivots[i] - 1);
  return b;
}
