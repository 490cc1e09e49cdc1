import { type Complex, plus, times } from './complex.ts';
import type { Matrix } from './matrix.ts';
import { groupBy, type Pattern, type SparseMatrix } from './sparse.ts';
import { dot, scale } from './vectors.ts';

function addReals(
  factor: number,
  { row, column }: Pattern,
  values?: Float64Array,
  x?: Float64Array,
  y?: Float64Array,
): void {
  if (values && x && y) for (let k = 0; k < row.length; k++) y[row[k]] += factor * values[k] * x[column[k]];
}

/** Adds alpha·a·b to c, where b and c are dense. */
export function addSparseProduct(alpha: Complex, a: SparseMatrix, b: Matrix, c: Matrix): void {
  const [factor, { re, im }] = alpha.im === 0 ? [alpha.re, a.values] : [1, scale(alpha, a.values.copy())];
  for (let j = 0; j < c.columns; j++) {
    const [x, y] = [b.column(j), c.column(j)];
    addReals(factor, a, re, x.re, y.re);
    addReals(-factor, a, im, x.im, y.re);
    addReals(factor, a, re, x.im, y.im);
    addReals(factor, a, im, x.re, y.im);
  }
}

/** Adds the elements of alpha·a·b that a pattern has to its values. */
export function addSampledProduct(alpha: Complex, a: Matrix, b: Matrix, { row, column, values }: SparseMatrix): void {
  const rowsOfA = a.transposed();
  for (let k = 0; k < row.length; k++)
    values.put(k, plus(values.at(k), times(alpha, dot(rowsOfA.column(row[k]), b.column(column[k]), 'T'))));
}

/** Gustavson's product, a row at a time. An entry whose terms cancel is kept, so the pattern depends on no value. */
export function sparseProduct(a: SparseMatrix, b: SparseMatrix): SparseMatrix {
  const [ofA, ofB] = [groupBy(a.row, a.rows), groupBy(b.row, b.rows)];
  /** Numbers the result's entries as it meets them, and gives their count. */
  const forEachTerm = (visit?: (entry: number, left: number, right: number) => void): number => {
    const lastIn = new Int32Array(b.columns).fill(-1);
    let count = 0;
    for (let i = 0; i < a.rows; i++) {
      const firstOfRow = count;
      for (let p = ofA.starts[i]; p < ofA.starts[i + 1]; p++) {
        const middle = a.column[ofA.order[p]];
        for (let q = ofB.starts[middle]; q < ofB.starts[middle + 1]; q++) {
          const j = b.column[ofB.order[q]];
          if (lastIn[j] < firstOfRow) lastIn[j] = count++;
          visit?.(lastIn[j], ofA.order[p], ofB.order[q]);
        }
      }
    }
    return count;
  };
  const count = forEachTerm();
  const [row, column, values] = [new Int32Array(count), new Int32Array(count), a.values.blank(count, 1)];
  forEachTerm((entry, left, right) => {
    row[entry] = a.row[left];
    column[entry] = b.column[right];
    values.put(entry, plus(values.at(entry), times(a.values.at(left), b.values.at(right))));
  });
  return { rows: a.rows, columns: b.columns, row, column, values };
}
