/*
 * Direct solvers for sparse matrices. The rows and columns are ordered to bring the entries near the diagonal, and the band
 * that holds them is factored as a dense matrix would be, since all fill stays within it.
 */

import { conjugate, isZero, minus, modulus, negated, ONE, over, plus, real, times } from './complex.ts';
import type { Matrix } from './matrix.ts';
import { makeReflector } from './qr.ts';
import { groupBy, mirroredSparse, picked, type SparseMatrix, sequence } from './sparse.ts';
import { addMultiple, dot, scale } from './vectors.ts';

/** Reverse Cuthill-McKee, for the pattern of A + Aᵀ. Gives the old index of each new one. */
export function bandOrdering(a: SparseMatrix): Int32Array {
  const { row, column, rows } = mirroredSparse(a, 'T');
  const { starts, order } = groupBy(row, rows);
  const byDegree = (i: number, j: number): number => starts[i + 1] - starts[i] - (starts[j + 1] - starts[j]);
  const [visited, isSeen] = [[] as number[], new Uint8Array(rows)];
  const visit = (i: number): void => {
    if (!isSeen[i]) visited.push(i);
    isSeen[i] = 1;
  };
  let next = 0;
  for (const root of sequence(rows).sort(byDegree)) {
    for (visit(root); next < visited.length; next++)
      picked(column, order.subarray(starts[visited[next]], starts[visited[next] + 1]))
        .sort(byDegree)
        .forEach(visit);
  }
  return new Int32Array(visited.reverse());
}

/** The inverse of a permutation. */
export const placesIn = (ordering: Int32Array): Int32Array => groupBy(ordering, ordering.length).order;

/** How far the entries reach below the diagonal, or with the sign -1 above it. */
const reachOf = ({ row, column }: SparseMatrix, sign: number): number =>
  row.reduce((most, i, k) => Math.max(most, sign * (i - column[k])), 0);

/** A matrix in band storage, in the narrower of its own order and that of `bandOrdering`. */
export class Band {
  readonly lower: number;
  readonly upper: number;
  readonly ordering?: Int32Array;
  private readonly entries: SparseMatrix;
  private stored?: Matrix;

  /** @param widens is set for QR, whose R reaches as far as both triangles of A together. */
  constructor(a: SparseMatrix, widens: boolean) {
    this.entries = a;
    if (a.rows === a.columns) {
      const ordering = bandOrdering(a);
      const places = placesIn(ordering);
      const ordered = { ...a, row: picked(places, a.row), column: picked(places, a.column) };
      if (reachOf(ordered, 1) + reachOf(ordered, -1) < reachOf(a, 1) + reachOf(a, -1))
        [this.entries, this.ordering] = [ordered, ordering];
    }
    this.lower = reachOf(this.entries, 1);
    this.upper = widens ? this.lower + reachOf(this.entries, -1) : 0;
  }

  get columns(): number {
    return this.entries.columns;
  }

  /** The elements that it takes to store. */
  get size(): number {
    return (this.lower + this.upper + 1) * this.columns;
  }

  /** One past the last row of a column. */
  endOf(column: number): number {
    return Math.min(this.entries.rows, column + this.lower + 1);
  }

  /** A view of some rows of a column. */
  run(column: number, first: number, end: number): Matrix {
    this.stored ??= this.store();
    return this.stored.column(column, first - column + this.upper, end - column + this.upper);
  }

  private store(): Matrix {
    const { row, column, values } = this.entries;
    const stored = values.blank(this.lower + this.upper + 1, this.columns);
    for (let k = 0; k < row.length; k++) {
      const i = row[k] - column[k] + this.upper;
      if (i >= 0) stored.set(i, column[k], plus(stored.get(i, column[k]), values.at(k)));
    }
    return stored;
  }
}

export interface Factors {
  /** The first column whose pivot is no more than a tolerance. */
  singularity(tolerance: number): number | undefined;
  /** It uses b up. */
  solve(b: Matrix): Matrix;
}

function factorsOf(band: Band, solve: (b: Matrix) => void): Factors {
  const { columns, ordering } = band;
  return {
    singularity(tolerance) {
      const column = sequence(columns).find((j) => !(modulus(band.run(j, j, j + 1).at(0)) > tolerance));
      return column === undefined ? undefined : (ordering?.[column] ?? column);
    },
    solve(given) {
      const b = ordering ? given.pick(ordering) : given;
      solve(b);
      return ordering ? b.pick(placesIn(ordering)) : b.resized(columns);
    },
  };
}

/** For a Hermitian matrix. A pivot that is not positive becomes 0. */
export function factorBandCholesky(band: Band): Factors {
  for (let k = 0; k < band.columns; k++) {
    const end = band.endOf(k);
    const l = band.run(k, k, end);
    const root = Math.sqrt(Math.max(l.re[0], 0));
    scale(real(1 / root), l).put(0, real(root));
    for (let j = k + 1; j < end; j++)
      addMultiple(negated(conjugate(l.at(j - k))), l.column(0, j - k), band.run(j, j, end));
  }
  return factorsOf(band, (b) => {
    const partsOf = (k: number): [pivot: Matrix, below: Matrix, facing: Matrix] => [
      band.run(k, k, k + 1),
      band.run(k, k + 1, band.endOf(k)),
      b.column(0, k + 1, band.endOf(k)),
    ];
    for (let k = 0; k < band.columns; k++) {
      const [pivot, below, facing] = partsOf(k);
      b.put(k, over(b.at(k), pivot.at(0)));
      addMultiple(negated(b.at(k)), below, facing);
    }
    for (let k = band.columns - 1; k >= 0; k--) {
      const [pivot, below, facing] = partsOf(k);
      b.put(k, over(minus(b.at(k), dot(below, facing)), pivot.at(0)));
    }
  });
}

/** For a matrix with no more columns than rows. Its solutions are those of least squares. */
export function factorBandQr(band: Band): Factors {
  const reflections: ((x: Matrix) => void)[] = [];
  for (let k = 0; k < band.columns; k++) {
    const column = band.run(k, k, band.endOf(k));
    const tau = conjugate(makeReflector(column));
    const v = column.copy();
    v.put(0, ONE);
    reflections.push((x) => {
      const factor = times(tau, dot(v, x));
      if (!isZero(factor)) addMultiple(negated(factor), v, x);
    });
    for (let j = k + 1; j < Math.min(band.columns, k + band.upper + 1); j++)
      reflections[k](band.run(j, k, band.endOf(k)));
  }
  return factorsOf(band, (b) => {
    for (const [k, reflect] of reflections.entries()) reflect(b.column(0, k, band.endOf(k)));
    for (let k = band.columns - 1; k >= 0; k--) {
      const first = Math.max(0, k - band.upper);
      b.put(k, over(b.at(k), band.run(k, k, k + 1).at(0)));
      addMultiple(negated(b.at(k)), band.run(k, first, k), b.column(0, first, k));
    }
  });
}
