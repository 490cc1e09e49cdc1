import { ONE } from './complex.ts';
import type { Matrix } from './matrix.ts';
import { addProduct, product } from './product.ts';
import { solveTriangular, type Triangle, transposedTriangle } from './triangular.ts';

export interface StandardProblem {
  /** It has the same eigenvalues. */
  readonly matrix: Matrix;
  /** Turns its eigenvectors into those of the generalised problem. */
  restore(vectors: Matrix): Matrix;
}

/**
 * LAPACK's hegst, for A·x = λ·B·x (form 1), A·B·x = λ·x (2) and B·A·x = λ·x (3).
 * @param l is B's Cholesky factor, with zeros above its diagonal.
 */
export function reduceToStandard(form: 1 | 2 | 3, a: Matrix, l: Triangle): StandardProblem {
  const matrix =
    form === 1
      ? solveTriangular(l, solveTriangular(l, a.copy()).transposed('C'))
      : addProduct(ONE, l.matrix, product(a, l.matrix), a.blank(), { transA: 'C' });
  return {
    matrix: matrix.mirror('lower', 'C'),
    restore: (vectors) =>
      form === 3 ? product(l.matrix, vectors) : solveTriangular(transposedTriangle(l, 'C'), vectors),
  };
}
