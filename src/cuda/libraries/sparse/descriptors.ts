// The objects of the generic APIs, which say where a matrix or a vector is and what types it has.

import { CONST_ADDRESS, INT } from '../../table/c-types.ts';
import type { Element } from '../common/elements.ts';
import { requireSizes } from '../common/failures.ts';
import { Kind } from '../common/objects.ts';
import { matrix, type Operand, transposed, vector } from '../common/operands.ts';
import { INT64, type Term } from '../common/terms.ts';
import { DEFAULT_PROPERTIES, type Format, type Properties, type Storage } from './storage.ts';

export interface DenseVector {
  readonly size: number;
  readonly val: bigint;
  readonly valType: Element;
}

/** The members of a batch are `stride` elements apart. */
interface Batch {
  readonly batchCount: number;
  readonly stride: number;
}

export interface DenseMatrix extends Omit<DenseVector, 'size'>, Batch {
  readonly rows: number;
  readonly cols: number;
  readonly ld: number;
  readonly order: 'row' | 'column';
}

export interface SparseDescriptor extends Omit<DenseMatrix, 'ld'>, Properties {
  /** BSR's sizes count blocks. */
  readonly format: Format | 'bsr';
  nnz: number;
  /** ELL's. */
  readonly width?: number;
  readonly blockRows: number;
  readonly blockColumns?: number;
  readonly ptr: bigint;
  readonly ind: bigint;
  readonly ptrType?: Element;
  readonly indType: Element;
  readonly ptrStride?: number;
  readonly valStride?: number;
}

const ALONE: Batch = { batchCount: 1, stride: 0 };
const SPARSE_DEFAULTS = { ...DEFAULT_PROPERTIES, ...ALONE, blockRows: 1, order: 'row', ptr: 0n } as const;

export const DENSE_VECTORS = new Kind<DenseVector>('a dense vector');
export const DENSE_MATRICES = new Kind<DenseMatrix>('a dense matrix', ALONE);
export const SPARSE_MATRICES = new Kind<SparseDescriptor>('a sparse matrix', SPARSE_DEFAULTS);
export const SPARSE_VECTORS = new Kind<SparseDescriptor>('a sparse vector', {
  ...SPARSE_DEFAULTS,
  format: 'vector',
  rows: 1,
});

/** The terms for the fields above. A vendor adds those for its enumerations. */
export const descriptorFields = (indexType: Term<Element>, valType: Term<Element>) => ({
  ...{
    size: INT64,
    rows: INT64,
    cols: INT64,
    ld: INT64,
    nnz: INT64,
    width: INT64,
    blockRows: INT64,
    blockColumns: INT64,
  },
  ...{ ptr: CONST_ADDRESS, ind: CONST_ADDRESS, val: CONST_ADDRESS, ptrType: indexType, indType: indexType, valType },
  ...{ batchCount: INT, stride: INT64, ptrStride: INT64, valStride: INT64 },
});

// Each of these takes the object as it is now. The program may change it while the routine is still queued.

export const vectorOf = ({ size, val, valType }: DenseVector): Operand =>
  vector({ address: val, element: valType }, size);

export function matrixOf({ rows, cols, ld, val, valType, order, stride }: DenseMatrix): Operand {
  const place = { address: val, element: valType, stride };
  return order === 'row' ? transposed(matrix(place, cols, rows, ld)) : matrix(place, rows, cols, ld);
}

export function storageOf(descriptor: SparseDescriptor): Storage {
  const {
    format,
    rows,
    cols,
    nnz,
    width,
    blockRows,
    blockColumns = blockRows,
    order,
    base,
    structure,
    fill,
    diag,
  } = descriptor;
  const { indType, ptrType = indType, valType, stride, ptrStride = stride, valStride = stride } = descriptor;
  requireSizes(Math.min(rows, cols, width ?? nnz) >= 0, Math.min(blockRows, blockColumns) > 0);
  return {
    ...(format === 'bsr'
      ? { format: 'csr', rows: rows * blockRows, columns: cols * blockColumns }
      : { format, rows, columns: cols }),
    ...{ base, structure, fill, diag, count: width ?? nnz, block: { rows: blockRows, columns: blockColumns, order } },
    ptr: { address: descriptor.ptr, element: ptrType, stride: ptrStride },
    ind: { address: descriptor.ind, element: indType, stride },
    val: { address: descriptor.val, element: valType, stride: valStride },
  };
}
