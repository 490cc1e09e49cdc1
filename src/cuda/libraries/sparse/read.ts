// Reads a matrix of any format into a list of entries. An index that is outside the matrix is a finding.

import { badSparseIndex } from '../../messages.ts';
import type { LibraryMemory } from '../common/memory.ts';
import { advanced, type Operand, type Place, vector } from '../common/operands.ts';
import { Matrix } from '../math/matrix.ts';
import { filterEntries, type Pattern, type SparseMatrix, sequence } from '../math/sparse.ts';
import { placeInBlock, type Storage } from './storage.ts';

/** What ELL's short rows are filled out with, whatever the base. */
export const PADDING = -1;

/** Entry k has the value at `first + k`, unless the format is ELL. */
export interface StoredPattern extends Pattern {
  readonly first: number;
}

interface Range {
  /** "row" or the like. */
  readonly noun: string;
  readonly base: number;
  readonly count: number;
  readonly isPadded?: boolean;
}

/** Counted from 0. */
export function readIndices(
  memory: LibraryMemory,
  operand: Operand,
  { noun, base, count, isPadded }: Range,
): Int32Array {
  const given = memory.read(operand).re;
  const indices = new Int32Array(given.length);
  for (let k = 0; k < given.length; k++) {
    const index = given[k] - base;
    if (index >= 0 && index < count) indices[k] = index;
    else if (isPadded && index < 0) indices[k] = PADDING;
    else memory.api.fail(badSparseIndex(memory.api.name, noun, given[k]));
  }
  return indices;
}

/** Gives the row of each entry, or its column for CSC. */
export function readOffsets(
  memory: LibraryMemory,
  storage: Storage,
  lines: number,
): { first: number; lineOf: Int32Array } {
  const { format, base, count = 2 ** 31 } = storage;
  if (lines === 0) return { first: 0, lineOf: new Int32Array() };
  const noun = format === 'csc' ? 'column offset' : 'row offset';
  const offsets = readIndices(memory, vector(storage.ptr as Place, lines + 1), { noun, base, count: 2 ** 31 });
  const [first] = offsets;
  for (let i = 1; i <= lines; i++) {
    if (offsets[i] < offsets[i - 1] || offsets[i] - first > count)
      memory.api.fail(badSparseIndex(memory.api.name, noun, offsets[i] + base));
  }
  const lineOf = new Int32Array(offsets[lines] - first);
  for (let i = 0; i < lines; i++) for (let k = offsets[i]; k < offsets[i + 1]; k++) lineOf[k - first] = i;
  return { first, lineOf };
}

/** From the places of blocks to those of their elements. */
export function expandBlocks(
  { rows, columns, block }: Storage,
  blockRow: Int32Array,
  blockColumn: Int32Array,
): Pattern {
  const size = block.rows * block.columns;
  if (size === 1) return { rows, columns, row: blockRow, column: blockColumn };
  const [row, column] = [new Int32Array(blockRow.length * size), new Int32Array(blockRow.length * size)];
  for (let b = 0; b < blockRow.length; b++) {
    for (let i = 0; i < block.rows; i++) {
      for (let j = 0; j < block.columns; j++) {
        const at = b * size + placeInBlock(block, i, j);
        row[at] = blockRow[b] * block.rows + i;
        column[at] = blockColumn[b] * block.columns + j;
      }
    }
  }
  return { rows, columns, row, column };
}

export function readPattern(memory: LibraryMemory, storage: Storage): StoredPattern {
  const { format, rows, columns, block, base, count = 0 } = storage;
  const [ptr, ind] = [storage.ptr, storage.ind] as Place[];
  const [blockRows, blockColumns] = [Math.ceil(rows / block.rows), Math.ceil(columns / block.columns)];
  const readRows = (operand: Operand): Int32Array =>
    readIndices(memory, operand, { noun: 'row', base, count: blockRows });
  const readColumns = (operand: Operand, isPadded = false): Int32Array =>
    readIndices(memory, operand, {
      noun: format === 'vector' ? 'index' : 'column',
      base,
      count: blockColumns,
      isPadded,
    });
  const listed = (row: Int32Array, column: Int32Array): StoredPattern => ({ rows, columns, row, column, first: 0 });
  switch (format) {
    case 'csr':
    case 'csc': {
      const { first, lineOf } = readOffsets(memory, storage, format === 'csr' ? blockRows : blockColumns);
      const others = vector(advanced(ind, first), lineOf.length);
      const [row, column] = format === 'csr' ? [lineOf, readColumns(others)] : [readRows(others), lineOf];
      return { ...expandBlocks(storage, row, column), first: first * block.rows * block.columns };
    }
    case 'coo':
      return listed(readRows(vector(ptr, count)), readColumns(vector(ind, count)));
    case 'pairs':
      return listed(readRows(vector(ind, count, 2)), readColumns(vector(advanced(ind, 1), count, 2)));
    case 'vector':
      return listed(new Int32Array(count), readColumns(vector(ind, count)));
    case 'ell':
      return listed(
        sequence(rows * count).map((k) => k % rows),
        readColumns(vector(ind, rows * count), true),
      );
    case 'blocked-ell': {
      // Its values are a row-major matrix, and it has an index for each block of that.
      const perRow = count / block.columns;
      const blocks = readColumns(vector(ind, blockRows * perRow), true);
      const row = sequence(rows * count).map((k) => Math.floor(k / count));
      const column = row.map((i, k) => {
        const index = blocks[Math.floor(i / block.rows) * perRow + Math.floor((k % count) / block.columns)];
        return index === PADDING ? PADDING : index * block.columns + (k % block.columns);
      });
      return listed(row, column);
    }
  }
}

export const valuesOf = ({ val }: Storage, { first, row }: StoredPattern): Operand =>
  vector(advanced(val as Place, first), row.length);

export function readSparse(memory: LibraryMemory, storage: Storage): SparseMatrix & StoredPattern {
  const pattern = readPattern(memory, storage);
  const values = storage.val ? memory.read(valuesOf(storage, pattern)) : Matrix.zeros(pattern.row.length, 1);
  const stored = { ...pattern, values };
  if (!storage.format.endsWith('ell')) return stored;
  return { ...filterEntries(stored, (k) => pattern.column[k] !== PADDING), first: 0 };
}
