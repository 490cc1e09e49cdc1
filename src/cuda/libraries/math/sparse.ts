// Sparse matrices as lists of entries. Every storage format is read into this one form, and written from it.

import { isZero, plus } from './complex.ts';
import type { Matrix, Transposition } from './matrix.ts';

/** Entry k is at (row[k], column[k]), counted from 0. They may come in any order. */
export interface Pattern {
  readonly rows: number;
  readonly columns: number;
  readonly row: Int32Array;
  readonly column: Int32Array;
}

export interface SparseMatrix extends Pattern {
  readonly values: Matrix;
}

/** Entries in groups: those of group g are `order[starts[g]]` up to `order[starts[g + 1]]`. */
export interface Grouping {
  readonly starts: Int32Array;
  readonly order: Int32Array;
}

export function sequence(length: number): Int32Array {
  const indices = new Int32Array(length);
  for (let i = 0; i < length; i++) indices[i] = i;
  return indices;
}

export const picked = (values: Int32Array, indices: Int32Array): Int32Array => indices.map((index) => values[index]);

/** A stable counting sort of some entries by their keys. */
export function groupBy(keys: Int32Array, groups: number, entries = sequence(keys.length)): Grouping {
  const starts = new Int32Array(groups + 1);
  for (let i = 0; i < entries.length; i++) starts[keys[entries[i]] + 1]++;
  for (let g = 0; g < groups; g++) starts[g + 1] += starts[g];
  const [next, order] = [starts.slice(), new Int32Array(entries.length)];
  for (let i = 0; i < entries.length; i++) order[next[keys[entries[i]]]++] = entries[i];
  return { starts, order };
}

/** By row, and within a row by column. */
export const sortByRows = ({ rows, columns, row, column }: Pattern): Grouping =>
  groupBy(row, rows, groupBy(column, columns).order);

const pickEntries = (a: SparseMatrix, entries: Int32Array): SparseMatrix => ({
  ...a,
  row: picked(a.row, entries),
  column: picked(a.column, entries),
  values: a.values.pick(entries),
});

export const filterEntries = (a: SparseMatrix, keeps: (entry: number) => boolean): SparseMatrix =>
  pickEntries(a, sequence(a.row.length).filter(keeps));

export const flipped = ({ rows, columns, row, column }: Pattern): Pattern => ({
  rows: columns,
  columns: rows,
  row: column,
  column: row,
});

export const transposedSparse = (a: SparseMatrix, how: Transposition): SparseMatrix =>
  how === 'N' ? a : { ...flipped(a), values: how === 'C' ? a.values.conjugated() : a.values };

/** The entries of both, where those at one place stand for their sum. */
export function joined(a: SparseMatrix, b: SparseMatrix): SparseMatrix {
  const count = a.row.length + b.row.length;
  const [row, column] = (['row', 'column'] as const).map((side) => {
    const indices = new Int32Array(count);
    indices.set(a[side]);
    indices.set(b[side], a.row.length);
    return indices;
  });
  return { ...a, row, column, values: a.values.resized(count).paste(b.values, a.row.length) };
}

/** The whole of a symmetric or Hermitian matrix of which one triangle is stored. */
export function mirroredSparse(a: SparseMatrix, how: 'T' | 'C'): SparseMatrix {
  const offDiagonal = filterEntries(a, (k) => a.row[k] !== a.column[k]);
  return joined(a, transposedSparse(offDiagonal, how));
}

export function toDense({ rows, columns, row, column, values }: SparseMatrix): Matrix {
  const dense = values.blank(rows, columns);
  for (let k = 0; k < row.length; k++) dense.set(row[k], column[k], plus(dense.get(row[k], column[k]), values.at(k)));
  return dense;
}

export function fromDense(dense: Matrix): SparseMatrix {
  const { rows, columns } = dense;
  const places: number[] = [];
  for (let at = 0; at < dense.length; at++) if (!isZero(dense.at(at))) places.push(at);
  const linear = new Int32Array(places);
  return {
    rows,
    columns,
    row: linear.map((at) => at % rows),
    column: linear.map((at) => Math.floor(at / rows)),
    values: dense.pick(linear),
  };
}

/** Marks the indices that occur. */
export function occurring(indices: Int32Array, count: number): Uint8Array {
  const marks = new Uint8Array(count);
  for (let k = 0; k < indices.length; k++) marks[indices[k]] = 1;
  return marks;
}
