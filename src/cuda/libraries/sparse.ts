// cuSPARSE's product of a sparse matrix and a dense vector, for real numbers and 32-bit indices.

import type { Blocking } from '../../sim/index.ts';
import type { ApiCall } from '../api/call.ts';
import { stringFor } from '../api/errors.ts';
import { Handles } from '../api/handles.ts';
import { badSparseIndex } from '../messages.ts';
import {
  ADDRESS,
  CONST_ADDRESS,
  type CType,
  enumeration,
  handle,
  LONG_LONG,
  pointerTo,
  SIZE,
  type ValueOf,
  type ValuesOf,
} from '../table/c-types.ts';
import { call, type Entry, type Library, returning } from '../table/entry.ts';
import { DATA_TYPE, STREAM, STRING } from '../types/common.ts';
import { type BlasContext, type Matrix, run, scalar, vector } from './blas-routines.ts';
import { elementFor, I32 } from './elements.ts';

const STATUS = enumeration('cusparseStatus_t', [
  'CUSPARSE_STATUS_SUCCESS',
  'CUSPARSE_STATUS_NOT_INITIALIZED',
  'CUSPARSE_STATUS_ALLOC_FAILED',
  'CUSPARSE_STATUS_INVALID_VALUE',
  'CUSPARSE_STATUS_ARCH_MISMATCH',
  'CUSPARSE_STATUS_MAPPING_ERROR',
  'CUSPARSE_STATUS_EXECUTION_FAILED',
  'CUSPARSE_STATUS_INTERNAL_ERROR',
  'CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED',
  'CUSPARSE_STATUS_ZERO_PIVOT',
  'CUSPARSE_STATUS_NOT_SUPPORTED',
  'CUSPARSE_STATUS_INSUFFICIENT_RESOURCES',
]);
const HANDLE = handle('cusparseHandle_t', 'cusparseContext');
const DESCRIPTOR = handle('cusparseMatDescr_t', 'cusparseMatDescr');
const SPARSE = handle('cusparseSpMatDescr_t', 'cusparseSpMatDescr');
const DENSE = handle('cusparseDnVecDescr_t', 'cusparseDnVecDescr');
const INDEX = enumeration('cusparseIndexType_t', {
  CUSPARSE_INDEX_16U: 1,
  CUSPARSE_INDEX_32I: 2,
  CUSPARSE_INDEX_64I: 3,
});
const BASE = enumeration('cusparseIndexBase_t', ['CUSPARSE_INDEX_BASE_ZERO', 'CUSPARSE_INDEX_BASE_ONE']);
const POINTER_MODE = enumeration('cusparsePointerMode_t', [
  'CUSPARSE_POINTER_MODE_HOST',
  'CUSPARSE_POINTER_MODE_DEVICE',
]);
const OPERATION = enumeration('cusparseOperation_t', [
  'CUSPARSE_OPERATION_NON_TRANSPOSE',
  'CUSPARSE_OPERATION_TRANSPOSE',
  'CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE',
]);
const MATRIX_TYPE = enumeration('cusparseMatrixType_t', [
  'CUSPARSE_MATRIX_TYPE_GENERAL',
  'CUSPARSE_MATRIX_TYPE_SYMMETRIC',
  'CUSPARSE_MATRIX_TYPE_HERMITIAN',
  'CUSPARSE_MATRIX_TYPE_TRIANGULAR',
]);
const ALGORITHM = enumeration('cusparseSpMVAlg_t', [
  'CUSPARSE_SPMV_ALG_DEFAULT',
  'CUSPARSE_SPMV_COO_ALG1',
  'CUSPARSE_SPMV_CSR_ALG1',
  'CUSPARSE_SPMV_CSR_ALG2',
  'CUSPARSE_SPMV_COO_ALG2',
]);

interface SparseMatrix {
  readonly rows: number;
  readonly cols: number;
  readonly base: number;
  /** Whether `rowData` has where each row starts (CSR), and not each value's row (COO). */
  readonly isCompressed: boolean;
  readonly arrays: readonly [rowData: Matrix, columns: Matrix, values: Matrix];
}

class Objects {
  readonly contexts = new Handles<BlasContext>('a cuSPARSE handle');
  readonly descriptors = new Handles<object>('a matrix descriptor');
  readonly matrices = new Handles<SparseMatrix>('a sparse matrix');
  readonly vectors = new Handles<Matrix>('a dense vector');
}

const objectsOf = ({ process }: ApiCall): Objects => process.stateOf(Objects);

const destroyer = (kind: keyof Objects, object: CType<bigint>): Entry =>
  call({ object }, (api, args) => {
    objectsOf(api)[kind].delete(api, args.object);
  });

/** Only the older calls, which are missing, read these descriptors. Programs still make them. */
const descriptorSetter = (value: CType): Entry =>
  call({ descriptor: DESCRIPTOR, value }, (api, { descriptor }) => {
    objectsOf(api).descriptors.get(api, descriptor);
  });

const ARRAYS = {
  ...{ matrix: pointerTo(SPARSE), rows: LONG_LONG, cols: LONG_LONG, nnz: LONG_LONG },
  ...{ rowData: ADDRESS, columns: ADDRESS, values: ADDRESS, rowType: INDEX },
};
const FORMAT = { base: BASE, valueType: DATA_TYPE };

/** @param args has a `columnType` only for CSR. */
function createMatrix(
  api: ApiCall,
  args: ValuesOf<typeof ARRAYS & typeof FORMAT> & { columnType?: ValueOf<typeof INDEX> },
): void {
  const { rows, cols, nnz, rowType, columnType = rowType } = args;
  api.require(Math.min(rows, cols, nnz) >= 0);
  for (const type of [rowType, columnType])
    if (type !== 'CUSPARSE_INDEX_32I') api.refuse(`is given ${type}, which is not supported`);
  const isCompressed = 'columnType' in args;
  const arrays = [
    vector(I32, args.rowData, isCompressed ? rows + 1 : nnz, 1),
    vector(I32, args.columns, nnz, 1),
    vector(elementFor(api, args.valueType), args.values, nnz, 1),
  ] as const;
  const base = Number(args.base === 'CUSPARSE_INDEX_BASE_ONE');
  api.store(args.matrix, objectsOf(api).matrices.add(api, { rows, cols, base, isCompressed, arrays }));
}

const PRODUCT = {
  ...{ handle: HANDLE, operation: OPERATION, alpha: CONST_ADDRESS, matrix: SPARSE, x: DENSE },
  ...{ beta: CONST_ADDRESS, y: DENSE, computeType: DATA_TYPE, algorithm: ALGORITHM },
};

/** y = alpha A x + beta y */
function multiply(api: ApiCall, args: ValuesOf<typeof PRODUCT>): Blocking {
  const { contexts, matrices, vectors } = objectsOf(api);
  const { rows, cols, base, isCompressed, arrays } = matrices.get(api, args.matrix);
  const [x, y] = [vectors.get(api, args.x), vectors.get(api, args.y)];
  const isPlain = args.operation === 'CUSPARSE_OPERATION_NON_TRANSPOSE';
  api.require(x.columns === (isPlain ? cols : rows) && y.columns === (isPlain ? rows : cols));
  const checked = (what: string, index: number, count: number): number =>
    index >= base && index - base < count ? index - base : api.fail(badSparseIndex(api.name, what, index));
  return run(api, contexts.get(api, args.handle), {
    scalars: [args.alpha, args.beta].map((address) => scalar(elementFor(api, args.computeType), address)),
    inputs: [...arrays, x],
    partlyUsed: [x],
    output: y,
    updates: 'scaled',
    compute([alpha], [rowData, columns, values, factors], sums) {
      const add = (row: number, at: number): void => {
        const column = checked('column', columns[at], cols);
        sums[isPlain ? row : column] += alpha * values[at] * factors[isPlain ? column : row];
      };
      const startOf = (row: number): number => checked('row offset', rowData[row], values.length + 1);
      if (!isCompressed) for (let at = 0; at < values.length; at++) add(checked('row', rowData[at], rows), at);
      else
        for (let row = 0; row < rows; row++)
          for (let at = startOf(row), end = startOf(row + 1); at < end; at++) add(row, at);
    },
  });
}

export const CUSPARSE: Library = {
  status: STATUS,
  statusFor: (error) =>
    error.includes('Invalid') ? 'CUSPARSE_STATUS_INVALID_VALUE' : 'CUSPARSE_STATUS_EXECUTION_FAILED',
  entries: {
    cusparseCreate: call({ handle: pointerTo(HANDLE) }, (api, { handle }) =>
      api.store(handle, objectsOf(api).contexts.add(api, { stream: 0n, hasDeviceScalars: false })),
    ),
    cusparseDestroy: destroyer('contexts', HANDLE),
    cusparseGetErrorString: returning(
      STRING,
      { status: STATUS },
      (api, { status }) => stringFor(api, status ?? 'an unknown status'),
      { aliases: ['cusparseGetErrorName'] },
    ),
    cusparseSetStream: call({ handle: HANDLE, stream: STREAM }, (api, { handle, stream }) => {
      objectsOf(api).contexts.get(api, handle).stream = api.explicit(stream);
    }),
    cusparseSetPointerMode: call({ handle: HANDLE, mode: POINTER_MODE }, (api, { handle, mode }) => {
      objectsOf(api).contexts.get(api, handle).hasDeviceScalars = mode === 'CUSPARSE_POINTER_MODE_DEVICE';
    }),

    cusparseCreateMatDescr: call({ descriptor: pointerTo(DESCRIPTOR) }, (api, { descriptor }) =>
      api.store(descriptor, objectsOf(api).descriptors.add(api, {})),
    ),
    cusparseSetMatType: descriptorSetter(MATRIX_TYPE),
    cusparseSetMatIndexBase: descriptorSetter(BASE),
    cusparseDestroyMatDescr: destroyer('descriptors', DESCRIPTOR),

    cusparseCreateCsr: call({ ...ARRAYS, columnType: INDEX, ...FORMAT }, createMatrix),
    cusparseCreateCoo: call({ ...ARRAYS, ...FORMAT }, createMatrix),
    cusparseDestroySpMat: destroyer('matrices', SPARSE),
    cusparseCreateDnVec: call(
      { dense: pointerTo(DENSE), size: LONG_LONG, values: ADDRESS, type: DATA_TYPE },
      (api, { dense, size, values, type }) =>
        api.store(dense, objectsOf(api).vectors.add(api, vector(elementFor(api, type), values, size, 1))),
    ),
    cusparseDestroyDnVec: destroyer('vectors', DENSE),

    cusparseSpMV_bufferSize: call({ ...PRODUCT, size: pointerTo(SIZE) }, (api, { size }) => api.store(size, 0)),
    cusparseSpMV: call({ ...PRODUCT, buffer: ADDRESS }, multiply),
  },
};
