// Triangular solves and incomplete factorisations (Saad, "Iterative Methods for Sparse Linear Systems", chapter 10).

import { type Complex, conjugate, isZero, MINUS_ONE, minus, modulus, ONE, over, plus, real, times } from './complex.ts';
import type { Fill, Matrix } from './matrix.ts';
import { filterEntries, groupBy, type SparseMatrix, sortByRows } from './sparse.ts';
import { addSparseProduct } from './sparse-products.ts';
import { largestOf } from './vectors.ts';

/** A triangular matrix, with its diagonal apart. */
export interface SparseTriangle {
  readonly fill: Fill;
  readonly diagonal: Matrix;
  readonly rest: SparseMatrix;
}

export function triangleOf(a: SparseMatrix, fill: Fill, isUnit: boolean): SparseTriangle {
  const { row, column, values } = a;
  const diagonal = values.blank(a.rows, 1);
  if (isUnit) diagonal.re.fill(1);
  else for (let k = 0; k < row.length; k++) if (row[k] === column[k]) diagonal.put(row[k], values.at(k));
  return {
    fill,
    diagonal,
    rest: filterEntries(a, (k) => (fill === 'lower' ? row[k] > column[k] : row[k] < column[k])),
  };
}

/** The first row that has nothing or a zero on the diagonal. */
export function zeroPivotOf({ diagonal }: SparseTriangle): number | undefined {
  for (let i = 0; i < diagonal.length; i++) if (isZero(diagonal.at(i))) return i;
  return undefined;
}

/** Replaces b with x, where T·x = b. */
export function solveSparse({ fill, diagonal, rest }: SparseTriangle, b: Matrix): Matrix {
  const { starts, order } = groupBy(rest.row, rest.rows);
  for (let j = 0; j < b.columns; j++) {
    const x = b.column(j);
    for (let step = 0; step < x.length; step++) {
      const i = fill === 'lower' ? step : x.length - 1 - step;
      let sum = x.at(i);
      for (let p = starts[i]; p < starts[i + 1]; p++)
        sum = minus(sum, times(rest.values.at(order[p]), x.at(rest.column[order[p]])));
      x.put(i, over(sum, diagonal.at(i)));
    }
  }
  return b;
}

/** One step of Jacobi's iteration for T·x = b. Gives the largest element of the residual that x had. */
export function relax({ diagonal, rest }: SparseTriangle, b: Matrix, x: Matrix): number {
  const residuals = b.copy();
  addSparseProduct(MINUS_ONE, rest, x, residuals);
  let largest = 0;
  for (let i = 0; i < x.length; i++) {
    const residual = minus(residuals.at(i), times(diagonal.at(i), x.at(i)));
    x.put(i, plus(x.at(i), over(residual, diagonal.at(i))));
    largest = Math.max(largest, modulus(residual));
  }
  return largest;
}

/** What takes the place of a pivot whose modulus is no more than a tolerance. */
export interface Boost {
  readonly tolerance: number;
  readonly value: Complex;
}

/**
 * Goes down the rows, and stops at the first that `visit` finds no pivot in, which it gives.
 * @param visit gets the row's entries by ascending column, a way to find the one in a column, and any row's entries.
 */
function eliminateRows(
  a: SparseMatrix,
  visit: (i: number, entryIn: Int32Array, entriesOf: (row: number) => Int32Array) => boolean,
): number | undefined {
  const { starts, order } = sortByRows(a);
  const entriesOf = (row: number): Int32Array => order.subarray(starts[row], starts[row + 1]);
  const entryIn = new Int32Array(a.columns).fill(-1);
  for (let i = 0; i < a.rows; i++) {
    for (const entry of entriesOf(i)) entryIn[a.column[entry]] = entry;
    if (entryIn[i] < 0 || !visit(i, entryIn, entriesOf)) return i;
    for (const entry of entriesOf(i)) entryIn[a.column[entry]] = -1;
  }
  return undefined;
}

/** ILU(0): replaces the values with U and, below the diagonal, L. Gives the row of a zero pivot. */
export function factorIncompleteLu(a: SparseMatrix, boost?: Boost): number | undefined {
  const { column, values } = a;
  const pivots = values.blank(a.rows, 1);
  return eliminateRows(a, (i, entryIn, entriesOf) => {
    for (const entry of entriesOf(i)) {
      const k = column[entry];
      if (k >= i) break;
      const factor = over(values.at(entry), pivots.at(k));
      values.put(entry, factor);
      for (const above of entriesOf(k)) {
        const target = column[above] > k ? entryIn[column[above]] : -1;
        if (target >= 0) values.put(target, minus(values.at(target), times(factor, values.at(above))));
      }
    }
    if (boost && modulus(values.at(entryIn[i])) <= boost.tolerance) values.put(entryIn[i], boost.value);
    pivots.put(i, values.at(entryIn[i]));
    return !isZero(pivots.at(i));
  });
}

/** IC(0): replaces the lower triangle's values with L. Gives the row of a pivot that is not positive. */
export function factorIncompleteCholesky(a: SparseMatrix): number | undefined {
  const { column, values } = a;
  const pivots = new Float64Array(a.rows);
  return eliminateRows(a, (i, entryIn, entriesOf) => {
    for (const entry of entriesOf(i)) {
      const k = column[entry];
      if (k > i) break;
      let sum = values.at(entry);
      for (const above of entriesOf(k)) {
        const partner = column[above] < k ? entryIn[column[above]] : -1;
        if (partner >= 0) sum = minus(sum, times(values.at(partner), conjugate(values.at(above))));
      }
      if (k === i && !(sum.re > 0)) return false;
      if (k === i) pivots[i] = Math.sqrt(sum.re);
      values.put(entry, k === i ? real(pivots[i]) : over(sum, real(pivots[k])));
    }
    return true;
  });
}

/** The largest element of A − L·U among those that A has entries for. */
export function incompleteLuResidual(a: SparseMatrix, factors: Matrix): number {
  const rest = a.values.copy();
  eliminateRows(a, (i, entryIn, entriesOf) => {
    for (const entry of entriesOf(i)) {
      const k = a.column[entry];
      if (k > i) break;
      for (const above of entriesOf(k)) {
        const target = a.column[above] >= k ? entryIn[a.column[above]] : -1;
        if (target >= 0)
          rest.put(target, minus(rest.at(target), times(k < i ? factors.at(entry) : ONE, factors.at(above))));
      }
    }
    return true;
  });
  return largestOf(rest);
}
