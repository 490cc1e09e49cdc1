// Where the elements of a routine's vectors and matrices lie. What is not among them is neither read nor written.

import type { Complex } from '../math/complex.ts';
import type { Fill, Transposition } from '../math/matrix.ts';
import type { Element } from './elements.ts';
import { requireSizes } from './failures.ts';

/** A pointer that a routine is given. */
export interface Place {
  readonly address: bigint;
  readonly element: Element;
  /** The elements from one member of a batch to the next. By default they follow each other. */
  readonly stride?: number;
  /** Set if it points to a pointer for each member of a batch. */
  readonly isIndirect?: boolean;
  /** Set if the prototype lets the routine write there. */
  readonly isOutput?: boolean;
  /** Set for a result that the caller may keep in pageable memory. */
  readonly mayBeOnHost?: boolean;
}

/** A factor such as alpha: its value if that was on the host, or else where it is. */
export type Scalar = Complex | Place;

export const isGiven = <Given extends Scalar>(pointer: Given | undefined): pointer is Given =>
  pointer !== undefined && !('address' in pointer && pointer.address === 0n);

/** The stored rows of a column, from `first` up to `end`, and how many elements into the array the first one is. */
export type Span = readonly [first: number, end: number, offset: number];

export interface Operand {
  readonly place: Place;
  /** As it is stored, by columns. */
  readonly rows: number;
  readonly columns: number;
  /** The elements that it takes up, with its gaps. */
  readonly extent: number;
  /** Set if the routine sees the transpose of what is stored. */
  readonly isTransposed?: boolean;
  /** If set, it marks the only rows, as the routine sees them, that are touched. */
  readonly mask?: Uint8Array;
  spanOf(column: number): Span;
}

export function matrix(place: Place, rows: number, columns: number, leading: number): Operand {
  requireSizes(rows >= 0, columns >= 0, leading >= rows);
  return { place, rows, columns, extent: leading * columns, spanOf: (j) => [0, rows, j * leading] };
}

/** The matrix that has this many rows and columns once a routine has transposed it. */
export const matrixBefore = (
  how: Transposition,
  place: Place,
  rows: number,
  columns: number,
  leading: number,
): Operand => (how === 'N' ? matrix(place, rows, columns, leading) : matrix(place, columns, rows, leading));

export const transposed = (operand: Operand): Operand => ({ ...operand, isTransposed: !operand.isTransposed });

/** Its rows and columns as the routine sees them, after a further transposition if one is given. */
export const shapeOf = (
  { rows, columns, isTransposed = false }: Operand,
  how: Transposition = 'N',
): [number, number] => (isTransposed === (how === 'N') ? [columns, rows] : [rows, columns]);

/** With a negative increment it starts at its far end. */
export function vector(place: Place, length: number, increment = 1): Operand {
  if (increment === 1) return matrix(place, length, 1, length);
  requireSizes(length >= 0);
  const start = increment < 0 ? (1 - length) * increment : 0;
  const extent = length * Math.abs(increment);
  return { place, rows: 1, columns: length, extent, isTransposed: true, spanOf: (j) => [0, 1, start + j * increment] };
}

/** Leaves out the rows of each column that are outside a range. */
function clipped(operand: Operand, rangeOf: (column: number) => readonly [number, number]): Operand {
  const spanOf = (column: number): Span => {
    const [[first, end, offset], [from, to]] = [operand.spanOf(column), rangeOf(column)];
    return [Math.max(first, from), Math.min(end, to), offset + Math.max(0, from - first)];
  };
  return { ...operand, spanOf };
}

export const triangle = (operand: Operand, fill: Fill, omitsDiagonal = false): Operand =>
  clipped(operand, (j) => (fill === 'lower' ? [j + Number(omitsDiagonal), Infinity] : [0, j + Number(!omitsDiagonal)]));

/** The elements of a vector from `first` up to `end`. */
export const slice = (operand: Operand, first: number, end: number): Operand =>
  clipped(operand, (j) => (!operand.isTransposed ? [first, end] : j >= first && j < end ? [0, 1] : [0, 0]));

/** BLAS's band storage, in which each diagonal is a row. */
export function band(
  place: Place,
  rows: number,
  columns: number,
  reach: Record<Fill, number>,
  leading: number,
): Operand {
  const { lower, upper } = reach;
  requireSizes(Math.min(rows, columns, lower, upper) >= 0, leading > lower + upper);
  const skewed = { ...matrix(place, rows, columns, rows), extent: leading * columns };
  return clipped({ ...skewed, spanOf: (j) => [0, rows, j * leading + upper - j] }, (j) => [j - upper, j + lower + 1]);
}

/** BLAS's packed storage, in which a triangle's columns follow each other. */
export function packed(place: Place, order: number, fill: Fill): Operand {
  const spanOf = (j: number): Span =>
    fill === 'lower' ? [j, order, j * order - (j * (j - 1)) / 2] : [0, j + 1, (j * (j + 1)) / 2];
  return { ...matrix(place, order, order, order), extent: (order * (order + 1)) / 2, spanOf };
}

export const advanced = (place: Place, elements: number): Place => ({
  ...place,
  address: place.address + BigInt(elements * place.element.bytes),
});

/** Visits each run of elements that are neighbours both in the array and in the matrix that is stored there. */
export function forEachRun(operand: Operand, visit: (offset: number, index: number, count: number) => void): void {
  const { rows, columns, isTransposed, mask } = operand;
  let [offset, index, count] = [0, 0, 0];
  const add = (nextOffset: number, nextIndex: number, more: number): void => {
    if (nextOffset !== offset + count || nextIndex !== index + count) {
      if (count > 0) visit(offset, index, count);
      [offset, index, count] = [nextOffset, nextIndex, 0];
    }
    count += more;
  };
  for (let j = 0; j < columns; j++) {
    const [first, end, start] = operand.spanOf(j);
    if (first >= end || (mask && isTransposed && !mask[j])) continue;
    if (!mask || isTransposed) add(start, j * rows + first, end - first);
    else for (let i = first; i < end; i++) if (mask[i]) add(start + i - first, j * rows + i, 1);
  }
  if (count > 0) visit(offset, index, count);
}
