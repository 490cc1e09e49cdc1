// LU and Cholesky factorisations, and what is solved and inverted with them.

import type { LibraryMemory } from '../common/memory.ts';
import { badPivot } from '../common/messages.ts';
import { isGiven, matrix, type Operand, triangle, vector } from '../common/operands.ts';
import { factorCholesky, invertCholesky, solveCholesky } from '../math/cholesky.ts';
import { factorLu, solveLu } from '../math/lu.ts';
import type { Matrix } from '../math/matrix.ts';
import { firstZeroOnDiagonal, invertTriangle } from '../math/triangular.ts';
import { type SolverArguments, withInfo } from './glossary.ts';

const squareOf = ({ A, n, lda }: SolverArguments): Operand => matrix(A, n, n, lda);
const rightSidesOf = ({ B, n, nrhs, ldb }: SolverArguments): Operand => matrix(B, n, nrhs, ldb);

/** A routine that is given no pivots exchanges no rows. */
function readPivots(memory: LibraryMemory, { ipiv, n }: SolverArguments): Float64Array | number[] {
  const pivots = isGiven(ipiv) ? memory.read(vector(ipiv, n)).re : [];
  for (const pivot of pivots) if (pivot < 1 || pivot > n) memory.api.fail(badPivot(memory.api.name, pivot, n));
  return pivots;
}

export const getrf = withInfo(({ A, n, m = n, lda, ipiv }) => {
  const a = matrix(A, m, n, lda);
  return (memory) => {
    const factors = memory.read(a);
    const pivots = factorLu(factors, isGiven(ipiv));
    memory.write(a, factors);
    if (isGiven(ipiv)) memory.writeNumbers(ipiv, pivots);
    return firstZeroOnDiagonal(factors);
  };
});

export const getrs = withInfo((args) => {
  const [a, b] = [squareOf(args), rightSidesOf(args)];
  return (memory) => memory.write(b, solveLu(memory.read(a), readPivots(memory, args), memory.read(b), args.trans));
});

/** The solution replaces B, unless there is an X. */
export const gesv = withInfo((args) => {
  const { A, n, nrhs, ipiv, X, ldx } = args;
  const [a, b] = [squareOf(args), rightSidesOf(args)];
  const x = X ? matrix(X, n, nrhs, ldx) : b;
  return (memory) => {
    const factors = memory.read(a);
    const pivots = factorLu(factors);
    const info = firstZeroOnDiagonal(factors);
    if (A.isOutput) memory.write(a, factors);
    if (isGiven(ipiv)) memory.writeNumbers(ipiv, pivots);
    if (info === 0) memory.write(x, solveLu(factors, pivots, memory.read(b)));
    return info;
  };
});

/** The inverse replaces A, unless there is a C. */
const inversion = (isFactored: boolean) =>
  withInfo((args) => {
    const a = squareOf(args);
    const inverse = args.C ? matrix(args.C, args.n, args.n, args.ldc) : a;
    return (memory) => {
      const factors = memory.read(a);
      const pivots = isFactored ? readPivots(memory, args) : factorLu(factors);
      const info = firstZeroOnDiagonal(factors);
      if (info === 0 || args.C) memory.write(inverse, solveLu(factors, pivots, factors.identity()));
      return info;
    };
  });

export const getri = inversion(true);
export const matinv = inversion(false);

export const trtri = withInfo((args) => {
  const isUnit = args.diag === 'unit';
  const a = triangle(squareOf(args), args.uplo, isUnit);
  return (memory) => {
    const values = memory.read(a);
    const info = isUnit ? 0 : firstZeroOnDiagonal(values);
    if (info === 0) memory.write(a, invertTriangle({ matrix: values, fill: args.uplo, isUnit }));
    return info;
  };
});

/** One triangle of a Hermitian matrix or of its factor, which the mathematics always takes as the lower one. */
export interface HermitianHalf {
  read(memory: LibraryMemory): Matrix;
  write(memory: LibraryMemory, lower: Matrix): void;
}

export function halfOf(whole: Operand, { uplo }: SolverArguments): HermitianHalf {
  const [stored, how] = [triangle(whole, uplo), uplo === 'lower' ? 'N' : 'C'] as const;
  return {
    read: (memory) => memory.read(stored).transposed(how),
    write: (memory, lower) => memory.write(stored, lower.transposed(how)),
  };
}

/** With a B, this is posv. */
export const potrf = withInfo((args) => {
  const [a, b] = [halfOf(squareOf(args), args), args.B && rightSidesOf(args)];
  return (memory) => {
    const lower = a.read(memory);
    const info = factorCholesky(lower);
    a.write(memory, lower);
    if (b && info === 0) memory.write(b, solveCholesky(lower, memory.read(b)));
    return info;
  };
});

export const potrs = withInfo((args) => {
  const [a, b] = [halfOf(squareOf(args), args), rightSidesOf(args)];
  return (memory) => memory.write(b, solveCholesky(a.read(memory), memory.read(b)));
});

export const potri = withInfo((args) => {
  const a = halfOf(squareOf(args), args);
  return (memory) => {
    const lower = a.read(memory);
    const info = firstZeroOnDiagonal(lower);
    if (info === 0) a.write(memory, invertCholesky(lower));
    return info;
  };
});
