// The QR factorisation, its Q, and least squares.

import { requireSizes } from '../common/failures.ts';
import type { LibraryMemory } from '../common/memory.ts';
import { matrix, triangle, vector } from '../common/operands.ts';
import { applyQ, factorQr, formQ, type Reflectors, solveLeastNorm, solveLeastSquares } from '../math/qr.ts';
import { firstZeroOnDiagonal } from '../math/triangular.ts';
import { type SolverArguments, withInfo } from './glossary.ts';

export const geqrf = withInfo(({ A, m, n, lda, tau }) => {
  const a = matrix(A, m, n, lda);
  return (memory) => {
    const qr = factorQr(memory.read(a));
    memory.write(a, qr.vectors);
    memory.write(vector(tau, qr.tau.length), qr.tau);
  };
});

/** The first k reflectors, which are below the diagonal of A. */
function reflectorsOf({ A, k, lda, tau }: SolverArguments, rows: number): (memory: LibraryMemory) => Reflectors {
  requireSizes(k <= rows);
  const vectors = triangle(matrix(A, rows, k, lda), 'lower', true);
  return (memory) => ({ vectors: memory.read(vectors), tau: memory.read(vector(tau, k)) });
}

export const orgqr = withInfo((args) => {
  const { A, m, n, k, lda } = args;
  requireSizes(n <= m, k <= n);
  const [read, q] = [reflectorsOf(args, m), matrix(A, m, n, lda)];
  return (memory) => memory.write(q, formQ(read(memory), n));
});

export const ormqr = withInfo((args) => {
  const { side, trans, m, n, B, ldb } = args;
  const [read, b] = [reflectorsOf(args, side === 'left' ? m : n), matrix(B, m, n, ldb)];
  // B·Q is the adjoint of Qᴴ·Bᴴ.
  const how = side === 'left' ? 'N' : 'C';
  const isAdjoint = (trans === 'N') !== (side === 'left');
  return (memory) => memory.write(b, applyQ(read(memory), memory.read(b).transposed(how), isAdjoint).transposed(how));
});

/** The best x for op(A)·x = B, or of many the shortest. It replaces B, unless there is an X. A wide A is factored as L·Q. */
export const gels = withInfo(({ trans = 'N', m, n, nrhs, A, lda, B, ldb, X, ldx }) => {
  const [equations, unknowns] = trans === 'N' ? [m, n] : [n, m];
  const [a, b] = [matrix(A, m, n, lda), matrix(B, equations, nrhs, ldb)];
  const x = X ? matrix(X, unknowns, nrhs, ldx) : matrix(B, Math.max(m, n), nrhs, ldb);
  const how = m < n ? 'C' : 'N';
  const solve = (how === 'N') === (trans === 'N') ? solveLeastSquares : solveLeastNorm;
  return (memory) => {
    const qr = factorQr(memory.read(a).transposed(how));
    const info = firstZeroOnDiagonal(qr.vectors);
    if (A.isOutput) memory.write(a, qr.vectors.transposed(how));
    if (info === 0 || X) memory.write(x, solve(qr, memory.read(b)).resized(x.rows));
    return info;
  };
});
