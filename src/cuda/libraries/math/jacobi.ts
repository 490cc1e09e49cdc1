/*
 * Jacobi's methods (Golub and Van Loan, "Matrix Computations", sections 8.5 and 8.6). Each sweep rotates every pair of
 * columns once. The two-sided method finds eigenpairs, and the one-sided method singular values.
 */

import { type Complex, conjugate, isZero, modulus, phase, real, times, ZERO } from './complex.ts';
import { ascending, type Spectrum } from './eigen.ts';
import type { Matrix } from './matrix.ts';
import { applyQ, factorQr, formQ } from './qr.ts';
import { dot, norm, rotate, scale } from './vectors.ts';

export interface Limits {
  /** The residual to stop at, as a part of the matrix's norm. */
  readonly tolerance: number;
  readonly maxSweeps: number;
}

export interface Progress {
  readonly sweeps: number;
  /** The norm of what is left off the diagonal. */
  readonly residual: number;
  readonly hasConverged: boolean;
}

export const FULL_PRECISION: Limits = { tolerance: Number.EPSILON, maxSweeps: 100 };

/** The rotation that makes [p g; ḡ q] diagonal, and what it adds to p and takes from q. */
function rotationFor(p: number, q: number, g: Complex): { c: number; s: Complex; change: number } {
  const slope = (q - p) / (2 * modulus(g));
  const tangent = (slope < 0 ? 1 : -1) / (Math.abs(slope) + Math.hypot(1, slope));
  const c = 1 / Math.hypot(1, tangent);
  return { c, s: times(real(c * tangent), conjugate(phase(g))), change: tangent * modulus(g) };
}

function forEachPair(order: number, visit: (p: number, q: number) => void): void {
  for (let p = 0; p < order; p++) for (let q = p + 1; q < order; q++) visit(p, q);
}

function offDiagonalNorm(a: Matrix): number {
  let sum = 0;
  for (let j = 0; j < a.columns; j++) sum = Math.hypot(sum, norm(a.column(j, j + 1)));
  return Math.SQRT2 * sum;
}

/** In no order. It uses the Hermitian matrix a up. */
export function eigenpairsByJacobi(a: Matrix, wantsVectors: boolean, limits: Limits): Spectrum & Progress {
  const vectors = a.identity(wantsVectors ? a.rows : 0, a.rows);
  const goal = limits.tolerance * norm(a);
  let sweeps = 0;
  for (; sweeps < limits.maxSweeps && offDiagonalNorm(a) > goal; sweeps++) {
    forEachPair(a.rows, (p, q) => {
      if (isZero(a.get(p, q))) return;
      const [first, second] = [a.get(p, p).re, a.get(q, q).re];
      const { c, s, change } = rotationFor(first, second, a.get(p, q));
      for (const matrix of [a, vectors]) rotate(c, s, matrix.column(p), matrix.column(q));
      a.set(p, p, real(first + change));
      a.set(q, q, real(second - change));
      a.set(p, q, ZERO);
      a.set(q, p, ZERO);
      for (const row of [p, q]) for (let j = 0; j < a.rows; j++) a.set(row, j, conjugate(a.get(j, row)));
    });
  }
  const residual = offDiagonalNorm(a);
  const values = Array.from({ length: a.rows }, (_, i) => a.get(i, i).re);
  return { values, vectors, sweeps, residual, hasConverged: residual <= goal };
}

/** Rotates the columns of w until they are orthogonal, and those of v with them. */
function orthogonalize(w: Matrix, v: Matrix, { tolerance, maxSweeps }: Limits): Progress {
  const threshold = Math.max(tolerance, Math.sqrt(w.rows) * Number.EPSILON);
  // A column this short is rounding error, and points anywhere.
  const noise = Number.EPSILON * norm(w);
  const lengths = Array.from({ length: w.columns }, (_, j) => norm(w.column(j)));
  let [sweeps, residual, hasConverged] = [0, 0, false];
  for (; sweeps < maxSweeps && !hasConverged; sweeps++) {
    [residual, hasConverged] = [0, true];
    forEachPair(w.columns, (p, q) => {
      if (Math.min(lengths[p], lengths[q]) <= noise) return;
      const g = dot(w.column(p), w.column(q));
      residual = Math.hypot(residual, modulus(g) / Math.max(lengths[p], lengths[q]));
      if (modulus(g) <= threshold * lengths[p] * lengths[q]) return;
      hasConverged = false;
      const { c, s } = rotationFor(lengths[p] ** 2, lengths[q] ** 2, g);
      for (const matrix of [w, v]) rotate(c, s, matrix.column(p), matrix.column(q));
      for (const j of [p, q]) lengths[j] = norm(w.column(j));
    });
  }
  return { sweeps, residual, hasConverged };
}

/** A = U·diag(values)·Vᴴ, with the values in descending order. */
export interface SingularValues extends Progress {
  readonly values: readonly number[];
  /** Each gives as many columns as are asked for, from the number of values up to a square. */
  u(columns: number): Matrix;
  v(columns: number): Matrix;
}

export function singularValues(a: Matrix, limits = FULL_PRECISION): SingularValues {
  if (a.rows < a.columns) {
    const { u, v, ...rest } = singularValues(a.transposed('C'), limits);
    return { ...rest, u: v, v: u };
  }
  const order = a.columns;
  const outer = factorQr(a.copy());
  const [w, v] = [outer.vectors.resized(order), a.identity(order)];
  for (let j = 0; j < order; j++) for (let i = j + 1; i < order; i++) w.set(i, j, ZERO);
  const progress = orthogonalize(w, v, limits);
  const lengths = Array.from({ length: order }, (_, j) => norm(w.column(j)));
  const descending = ascending(lengths.map((length) => -length));
  const u = (columns: number): Matrix => {
    // Dividing by the lengths would fail for a matrix that lacks rank. A QR also finds the directions that are missing.
    const inner = factorQr(w.pickColumns(descending));
    const square = formQ(inner, order);
    for (let j = 0; j < order; j++) scale(phase(inner.vectors.get(j, j)), square.column(j));
    return applyQ(outer, a.identity(a.rows, columns).paste(square));
  };
  return { ...progress, values: descending.map((j) => lengths[j]), u, v: () => v.pickColumns(descending) };
}
