// Writes a list of entries in a format, sorted. Only the arrays that are outputs are written.

import type { LibraryMemory } from '../common/memory.ts';
import { isGiven, type Place, vector } from '../common/operands.ts';
import { plus } from '../math/complex.ts';
import { Matrix } from '../math/matrix.ts';
import { groupBy, picked, type SparseMatrix, sortByRows, transposedSparse } from '../math/sparse.ts';
import { PADDING } from './read.ts';
import { placeInBlock, type Storage } from './storage.ts';

interface Arrays {
  /** What `Storage.count` would be. */
  readonly count: number;
  readonly ptr?: Int32Array;
  readonly ind: Int32Array;
  readonly val: Matrix;
}

function compress(a: SparseMatrix, { block }: Storage, sums: boolean): Arrays {
  const size = block.rows * block.columns;
  const blocks = {
    rows: Math.ceil(a.rows / block.rows),
    columns: Math.ceil(a.columns / block.columns),
    row: a.row.map((i) => i / block.rows),
    column: a.column.map((j) => j / block.columns),
  };
  const { starts, order } = sortByRows(blocks);
  const [ptr, ind, blockOf] = [
    new Int32Array(blocks.rows + 1),
    new Int32Array(order.length),
    new Int32Array(order.length),
  ];
  let count = 0;
  for (let i = 0; i < blocks.rows; i++) {
    for (let p = starts[i]; p < starts[i + 1]; p++) {
      const j = blocks.column[order[p]];
      if (p === starts[i] || ind[count - 1] !== j || (size === 1 && !sums)) ind[count++] = j;
      blockOf[order[p]] = count - 1;
    }
    ptr[i + 1] = count;
  }
  const val = a.values.blank(count * size, 1);
  for (let k = 0; k < order.length; k++) {
    const at = blockOf[k] * size + placeInBlock(block, a.row[k] % block.rows, a.column[k] % block.columns);
    val.put(at, plus(val.at(at), a.values.at(k)));
  }
  return { count, ptr, ind: ind.subarray(0, count), val };
}

function pad(a: SparseMatrix, { count = 0 }: Storage): Arrays {
  const { starts, order } = groupBy(a.row, a.rows);
  const [ind, val] = [new Int32Array(a.rows * count).fill(PADDING), a.values.blank(a.rows * count, 1)];
  for (let i = 0; i < a.rows; i++) {
    for (let slot = 0; slot < Math.min(count, starts[i + 1] - starts[i]); slot++) {
      ind[slot * a.rows + i] = a.column[order[starts[i] + slot]];
      val.put(slot * a.rows + i, a.values.at(order[starts[i] + slot]));
    }
  }
  return { count, ind, val };
}

function list(a: SparseMatrix): Arrays {
  const { order } = sortByRows(a);
  return { count: order.length, ptr: picked(a.row, order), ind: picked(a.column, order), val: a.values.pick(order) };
}

/** Gives the count of entries or blocks, or ELL's width. @param sums makes one entry of those at one place. */
export function writeSparse(memory: LibraryMemory, storage: Storage, a: SparseMatrix, sums = false): number {
  const { format, base } = storage;
  const arrays =
    format === 'csr' || format === 'csc'
      ? compress(transposedSparse(a, format === 'csr' ? 'N' : 'T'), storage, sums)
      : format === 'coo'
        ? list(a)
        : format === 'ell'
          ? pad(a, storage)
          : memory.api.refuse(`writes a matrix in the format ${format}, which is not supported`);
  const put = (place: Place | undefined, values?: Matrix): void => {
    if (!isGiven(place) || !values) return;
    // An array that an earlier stage wrote is an input of this one.
    if (place.isOutput) memory.write(vector(place, values.length), values);
    else memory.read(vector(place, values.length));
  };
  const based = (indices?: Int32Array): Matrix | undefined =>
    indices && Matrix.vector(indices.map((index) => (index === PADDING ? index : index + base)));
  put(storage.ptr, based(arrays.ptr));
  put(storage.ind, based(arrays.ind));
  put(storage.val, arrays.val);
  return arrays.count;
}
