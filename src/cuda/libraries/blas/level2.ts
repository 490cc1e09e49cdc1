// Routines on a matrix and vectors.

import { requireSizes } from '../common/failures.ts';
import { band, matrix, type Operand, type Place, vector } from '../common/operands.ts';
import type { Task } from '../common/tasks.ts';
import { ONE, ZERO } from '../math/complex.ts';
import { solveTriangular, transposedTriangle } from '../math/triangular.ts';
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

function spaced(place: Place, length: number, increment: number): Operand {
  requireSizes(increment !== 0);
  return vector(place, length, increment);
}

/** y = alpha·op(A)·x + beta·y */
function multiplyVector({ alpha, x, incx, beta, y, incy }: BlasArguments, a: Factor): Task {
  const { operand, how = 'N' } = a;
  const [rows, columns] = how === 'N' ? [operand.rows, operand.columns] : [operand.columns, operand.rows];
  const products = [[a, { operand: spaced(x, columns, incx) }]] as const;
  return update({ alpha, products, beta, output: spaced(y, columns === 0 ? 0 : rows, incy), isOutOfPlace: true });
}

export const gemv: BlasRoutine = (args) =>
  multiplyVector(args, { operand: matrix(args.A, args.m, args.n, args.lda), how: args.trans });

export const gbmv: BlasRoutine = (args) => {
  const { A, m, n, kl, ku, lda, trans } = args;
  return multiplyVector(args, { operand: band(A, m, n, { lower: kl, upper: ku }, lda), how: trans });
};

export const symv =
  (symmetry: Symmetry): BlasRoutine =>
  (args) =>
    multiplyVector(args, symmetricFactor(args, args.n, symmetry));

export const trmv: BlasRoutine = (args) => {
  const x = spaced(args.x, args.n, args.incx);
  return update({ alpha: ONE, products: [[triangularFactor(args, args.n), { operand: x }]], beta: ZERO, output: x });
};

export const trsv: BlasRoutine = (args) => {
  const [a, x] = [storedTriangle(args, args.n), spaced(args.x, args.n, args.incx)];
  return (memory) =>
    memory.write(x, solveTriangular(transposedTriangle(readTriangle(memory, a, args), args.trans), memory.read(x)));
};

const outer = (x: Operand, y: Operand, how: Symmetry): [Factor, Factor] => [{ operand: x }, { operand: y, how }];

/** A += alpha·x·op(y) */
export const ger =
  (how: Symmetry): BlasRoutine =>
  ({ m, n, alpha, x, incx, y, incy, A, lda }) => {
    const products = [outer(spaced(x, m, incx), spaced(y, n, incy), how)];
    return update({ alpha, products, beta: ONE, output: matrix(A, m, n, lda) });
  };

/** A += alpha·x·op(x), or for rank 2 A += alpha·x·op(y) and its own transposition. */
export const syr =
  (symmetry: Symmetry, rank: 1 | 2): BlasRoutine =>
  (args) => {
    const { n, alpha } = args;
    const x = spaced(args.x, n, args.incx);
    const y = rank === 1 ? x : spaced(args.y, n, args.incy);
    const products = [outer(x, y, symmetry), outer(y, x, symmetry)].slice(0, rank);
    return update({ alpha, products, beta: ONE, output: storedTriangle(args, n), isHermitian: symmetry === 'C' });
  };
