/*
 * Eigenvalues and eigenvectors of a Hermitian matrix: Householder's reduction to a real tridiagonal one, and then implicit
 * QL steps with Wilkinson's shift (Golub and Van Loan, "Matrix Computations", section 8.3).
 */

import { conjugate, negated, real, times } from './complex.ts';
import type { Matrix } from './matrix.ts';
import { formQ, makeReflector } from './qr.ts';
import { addMultiple, addRun, dot, rotate, scale } from './vectors.ts';

export interface Spectrum {
  readonly values: readonly number[];
  /** Column i belongs to value i. It has no rows if vectors were not asked for. */
  readonly vectors: Matrix;
  readonly hasConverged: boolean;
}

/** For each eigenvalue. LAPACK allows as many. */
const MAX_STEPS = 30;

/** Some of the eigenpairs, in the order given. */
export const pickPairs = <Found extends Spectrum>(spectrum: Found, indices: readonly number[]): Found => ({
  ...spectrum,
  values: indices.map((i) => spectrum.values[i]),
  vectors: spectrum.vectors.pickColumns(indices),
});

export const ascending = (values: readonly number[]): number[] =>
  [...values.keys()].sort((i, j) => values[i] - values[j]);

function tridiagonalize(a: Matrix, wantsVectors: boolean): { diagonal: number[]; beside: number[]; q: Matrix } {
  const order = a.rows;
  const reflectors = { vectors: a.blank(order - 1, order - 1), tau: a.blank(order - 1, 1) };
  const beside = new Array<number>(order).fill(0);
  for (let k = 0; k < order - 1; k++) {
    const v = a.column(k, k + 1);
    const tau = makeReflector(v);
    beside[k] = v.re[0];
    reflectors.tau.put(k, tau);
    reflectors.vectors.paste(v.withUnitDiagonal(), k, k);
    // On the trailing block, Hᴴ·A·H = A − v·wᴴ − w·vᴴ.
    const startOf = (j: number): number => (k + 1 + j) * order + k + 1;
    const w = v.blank();
    for (let j = 0; j < v.length; j++) addRun(v.at(j), a, startOf(j), w, 0, v.length);
    scale(tau, w);
    addMultiple(times(times(real(-0.5), tau), dot(w, v)), v, w);
    for (let j = 0; j < v.length; j++) {
      addRun(negated(conjugate(w.at(j))), v, 0, a, startOf(j), v.length);
      addRun(negated(conjugate(v.at(j))), w, 0, a, startOf(j), v.length);
    }
  }
  const q = wantsVectors ? a.identity().paste(formQ(reflectors, order - 1), 1, 1) : a.blank(0, order);
  return { diagonal: beside.map((_, i) => a.get(i, i).re), beside, q };
}

/** One step on the rows from `first` to `last`, which chases a bulge upward. */
function stepQl(d: number[], e: number[], first: number, last: number, q: Matrix): void {
  const slope = (d[first + 1] - d[first]) / (2 * e[first]);
  let g = d[last] - d[first] + e[first] / (slope + (slope < 0 ? -1 : 1) * Math.hypot(slope, 1));
  let [c, s, shift] = [1, 1, 0];
  for (let i = last - 1; i >= first; i--) {
    const [bulge, old] = [s * e[i], c * e[i]];
    const length = Math.hypot(bulge, g);
    if (i < last - 1) e[i + 1] = length;
    [c, s] = length === 0 ? [1, 0] : [g / length, bulge / length];
    const below = d[i + 1] - shift;
    const r = (d[i] - below) * s + 2 * c * old;
    shift = s * r;
    d[i + 1] = below + shift;
    g = c * r - old;
    rotate(c, real(-s), q.column(i), q.column(i + 1));
  }
  d[first] -= shift;
  e[first] = g;
}

/** In ascending order. It uses a up. */
export function eigenpairs(a: Matrix, wantsVectors: boolean): Spectrum {
  if (a.rows === 0) return { values: [], vectors: a, hasConverged: true };
  const { diagonal, beside, q } = tridiagonalize(a, wantsVectors);
  const size = diagonal.reduce((most, value, i) => Math.max(most, Math.abs(value) + Math.abs(beside[i])), 0);
  let stepsLeft = MAX_STEPS * a.rows;
  for (let first = 0; first < a.rows && stepsLeft > 0; ) {
    let last = first;
    while (last < a.rows - 1 && !(Math.abs(beside[last]) <= (Number.EPSILON / 2) * size)) last++;
    beside[last] = 0;
    if (last === first) first++;
    else if (stepsLeft-- > 0) stepQl(diagonal, beside, first, last, q);
  }
  return pickPairs({ values: diagonal, vectors: q, hasConverged: stepsLeft > 0 }, ascending(diagonal));
}
