// Routines on matrices.

import { matrix, matrixBefore, triangle, vector } from '../common/operands.ts';
import { pure } from '../common/tasks.ts';
import { isZero, times, ZERO } from '../math/complex.ts';
import { solveFromRight, solveTriangular, transposedTriangle } from '../math/triangular.ts';
import { addMultiple, scale } from '../math/vectors.ts';
import type { BlasArguments, BlasRoutine } from './glossary.ts';
import {
  type Factor,
  readTriangle,
  type Symmetry,
  storedTriangle,
  symmetricFactor,
  triangularFactor,
  update,
} from './products.ts';

/** rocBLAS's mixed-precision form writes D in place of C. */
export const gemm: BlasRoutine = ({ transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, D, ldd }) => {
  const a = { operand: matrixBefore(transA, A, m, k, lda), how: transA };
  const b = { operand: matrixBefore(transB, B, k, n, ldb), how: transB };
  const addend = matrix(C, m, n, ldc);
  return update({
    alpha,
    products: [[a, b]],
    beta,
    addend,
    output: D ? matrix(D, m, n, ldd) : addend,
    isOutOfPlace: true,
  });
};

const orderOfA = ({ side, m, n }: BlasArguments): number => (side === 'left' ? m : n);

function withB({ side, B, m, n, ldb }: BlasArguments, a: Factor): [Factor, Factor] {
  const b = { operand: matrix(B, m, n, ldb) };
  return side === 'left' ? [a, b] : [b, a];
}

export const symm =
  (symmetry: Symmetry): BlasRoutine =>
  (args) => {
    const { alpha, beta, C, m, n, ldc } = args;
    const products = [withB(args, symmetricFactor(args, orderOfA(args), symmetry))];
    return update({ alpha, products, beta, output: matrix(C, m, n, ldc) });
  };

export const trmm: BlasRoutine = (args) => {
  const { alpha, C, m, n, ldc } = args;
  const products = [withB(args, triangularFactor(args, orderOfA(args)))];
  return update({ alpha, products, beta: ZERO, output: matrix(C, m, n, ldc) });
};

/** One triangle of C = alpha·(the sum of the products) + beta·C. @param pairs names the factors of each product. */
export const syrk =
  (symmetry: Symmetry, ...pairs: ('AA' | 'AB' | 'BA')[]): BlasRoutine =>
  ({ uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc }) => {
    const factor = (name: string, isTransposed: boolean): Factor => ({
      operand: name === 'A' ? matrixBefore(trans, A, n, k, lda) : matrixBefore(trans, B, n, k, ldb),
      how: isTransposed ? symmetry : 'N',
    });
    const products = pairs.map((pair) => [factor(pair[0], trans !== 'N'), factor(pair[1], trans === 'N')] as const);
    return update({
      alpha,
      products,
      beta,
      output: triangle(matrix(C, n, n, ldc), uplo),
      isHermitian: symmetry === 'C',
    });
  };

export const trsm: BlasRoutine = (args) => {
  const [a, b] = [storedTriangle(args, orderOfA(args)), matrix(args.B, args.m, args.n, args.ldb)];
  const solve = args.side === 'left' ? solveTriangular : solveFromRight;
  return pure((memory) => {
    const alpha = memory.scalar(args.alpha);
    const x = memory.scaled(alpha, b);
    memory.write(b, isZero(alpha) ? x : solve(transposedTriangle(readTriangle(memory, a, args), args.trans), x));
  });
};

/** C = alpha·op(A) + beta·op(B). A matrix whose factor is 0 need not be valid. */
export const geam: BlasRoutine = ({ transA, transB, m, n, alpha, A, lda, beta, B, ldb, C, ldc }) => {
  const [a, b, c] = [matrixBefore(transA, A, m, n, lda), matrixBefore(transB, B, m, n, ldb), matrix(C, m, n, ldc)];
  return pure((memory) => {
    const [first, second] = [memory.scalar(alpha), memory.scalar(beta)];
    const sums = isZero(first) ? memory.scaled(ZERO, c) : scale(first, memory.read(a).transposed(transA));
    if (!isZero(second)) addMultiple(second, memory.read(b).transposed(transB), sums);
    memory.write(c, sums);
  });
};

/** C = diag(x)·A or A·diag(x) */
export const dgmm: BlasRoutine = (args) => {
  const { side, m, n, A, lda, x, incx, C, ldc } = args;
  const [a, diagonal, c] = [matrix(A, m, n, lda), vector(x, orderOfA(args), incx), matrix(C, m, n, ldc)];
  return pure((memory) => {
    const [values, factors] = [memory.read(a), memory.read(diagonal)];
    for (let j = 0; j < n; j++)
      for (let i = 0; i < m; i++) values.set(i, j, times(values.get(i, j), factors.at(side === 'left' ? i : j)));
    memory.write(c, values);
  });
};
