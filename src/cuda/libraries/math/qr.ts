/*
 * Householder's QR, stored as LAPACK's geqr2 stores it. Q is the product of reflectors H = I − tau·v·vᴴ. Each v starts with
 * a 1 on the diagonal, which is not stored, and goes on below it.
 */

import { type Complex, conjugate, isZero, minus, negated, ONE, over, real, times, ZERO } from './complex.ts';
import type { Matrix } from './matrix.ts';
import { solveTriangular, type Triangle, transposedTriangle } from './triangular.ts';
import { addMultiple, dot, norm, scale } from './vectors.ts';

export interface Reflectors {
  readonly vectors: Matrix;
  readonly tau: Matrix;
}

/** LAPACK's larfg. Gives the tau for which Hᴴ·x is real and has only a first element. x becomes that, and the rest of v. */
export function makeReflector(x: Matrix): Complex {
  const [first, rest] = [x.at(0), x.column(0, 1)];
  if (first.im === 0 && norm(rest) === 0) return ZERO;
  const beta = real(first.re < 0 ? norm(x) : -norm(x));
  scale(over(ONE, minus(first, beta)), rest);
  x.put(0, beta);
  return over(minus(beta, first), beta);
}

/** Applies the reflector in column k to the columns of c from `left` on. */
function reflect(vectors: Matrix, k: number, tau: Complex, c: Matrix, left = 0): void {
  if (isZero(tau)) return;
  const v = vectors.column(k, k).copy().withUnitDiagonal();
  for (let j = left; j < c.columns; j++) {
    const column = c.column(j, k);
    addMultiple(negated(times(tau, dot(v, column))), v, column);
  }
}

/** Replaces a with R and the reflectors. */
export function factorQr(a: Matrix): Reflectors {
  const tau = a.blank(Math.min(a.rows, a.columns), 1);
  for (let k = 0; k < tau.length; k++) {
    tau.put(k, makeReflector(a.column(k, k)));
    reflect(a, k, conjugate(tau.at(k)), a, k + 1);
  }
  return { vectors: a, tau };
}

/** Replaces c with Q·c or Qᴴ·c. */
export function applyQ({ vectors, tau }: Reflectors, c: Matrix, isAdjoint = false): Matrix {
  if (isAdjoint) for (let k = 0; k < tau.length; k++) reflect(vectors, k, conjugate(tau.at(k)), c);
  else for (let k = tau.length - 1; k >= 0; k--) reflect(vectors, k, tau.at(k), c);
  return c;
}

/** The first columns of Q. */
export function formQ({ vectors, tau }: Reflectors, columns: number): Matrix {
  const q = vectors.identity(vectors.rows, columns);
  for (let k = tau.length - 1; k >= 0; k--) reflect(vectors, k, tau.at(k), q, k);
  return q;
}

const upperOf = ({ vectors }: Reflectors): Triangle => ({ matrix: vectors, fill: 'upper' });

/** For a tall A: replaces b with the x that brings A·x closest to it, followed by the residual in Q's basis. */
export const solveLeastSquares = (qr: Reflectors, b: Matrix): Matrix =>
  solveTriangular(upperOf(qr), applyQ(qr, b, true));

/** For a tall A: gives the shortest x for which Aᴴ·x = b. */
export const solveLeastNorm = (qr: Reflectors, b: Matrix): Matrix =>
  applyQ(qr, solveTriangular(transposedTriangle(upperOf(qr), 'C'), b).resized(qr.vectors.rows));
