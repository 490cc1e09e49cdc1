import { isZero, negated, over } from './complex.ts';
import { type Fill, type Matrix, opposite, type Transposition } from './matrix.ts';
import { addRun } from './vectors.ts';

/** One triangle of the leading square of a matrix. The rest is never looked at. */
export interface Triangle {
  readonly matrix: Matrix;
  readonly fill: Fill;
  /** Whether the diagonal counts as ones. */
  readonly isUnit?: boolean;
}

export const transposedTriangle = (triangle: Triangle, how: Transposition): Triangle =>
  how === 'N' ? triangle : { ...triangle, matrix: triangle.matrix.transposed(how), fill: opposite(triangle.fill) };

/** Replaces the leading rows of b with x, where T·x = b. */
export function solveTriangular({ matrix, fill, isUnit }: Triangle, b: Matrix): Matrix {
  const order = Math.min(matrix.rows, matrix.columns);
  for (let j = 0; j < b.columns; j++) {
    for (let step = 0; step < order; step++) {
      const k = fill === 'lower' ? step : order - 1 - step;
      if (isZero(b.get(k, j))) continue;
      if (!isUnit) b.set(k, j, over(b.get(k, j), matrix.get(k, k)));
      const [first, count] = [fill === 'lower' ? k + 1 : 0, order - 1 - step];
      addRun(negated(b.get(k, j)), matrix, k * matrix.rows + first, b, j * b.rows + first, count);
    }
  }
  return b;
}

/** Gives x, where x·T = b. */
export const solveFromRight = (triangle: Triangle, b: Matrix): Matrix =>
  solveTriangular(transposedTriangle(triangle, 'T'), b.transposed()).transposed();

export const invertTriangle = (triangle: Triangle): Matrix => solveTriangular(triangle, triangle.matrix.identity());

/** LAPACK's `info`: the place of the first zero on the diagonal, counted from 1, or 0 if there is none. */
export function firstZeroOnDiagonal(a: Matrix): number {
  for (let i = 0; i < Math.min(a.rows, a.columns); i++) if (isZero(a.get(i, i))) return i + 1;
  return 0;
}
