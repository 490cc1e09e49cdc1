// The commonest calls of cuBLAS and hipBLAS, for real numbers.

import type { Blocking } from '../../sim/index.ts';
import type { ApiCall } from '../api/call.ts';
import { stringFor } from '../api/errors.ts';
import { ADDRESS, address, CONST_ADDRESS, INT, LONG_LONG, pointerTo, SIZE, type ValuesOf } from '../table/c-types.ts';
import { ApiError, call, declared, type Entry, type Library, returning } from '../table/entry.ts';
import { copy, planeAt } from '../transfers.ts';
import { DATA_TYPE, STREAM, STRING } from '../types/common.ts';
import { axpy, Contexts, dot, GEMM_SHAPE, gemm, routinesFor, withHandle } from './blas-entries.ts';
import { BLAS_LT_CALLS, BLAS_LT_TYPES } from './blas-lt.ts';
import type { BlasContext } from './blas-routines.ts';
import { ALGORITHM, COMPUTE_TYPE, HANDLE, MATH_MODE, NAMED_ONLY, POINTER_MODE, STATUS } from './blas-types.ts';
import { type DataType, type Element, elementFor, F16, F32, F64 } from './elements.ts';

const [HALF, SINGLE, DOUBLE] = [routinesFor('__half', F16), routinesFor('float', F32), routinesFor('double', F64)];

const MIXED_A = { alpha: CONST_ADDRESS, A: CONST_ADDRESS, Atype: DATA_TYPE, lda: INT };
const MIXED_B = { B: CONST_ADDRESS, Btype: DATA_TYPE, ldb: INT };
const MIXED_C = { beta: CONST_ADDRESS, C: ADDRESS, Ctype: DATA_TYPE, ldc: INT };
const MIXED = { ...GEMM_SHAPE, ...MIXED_A, ...MIXED_B, ...MIXED_C };
const MIXED_BATCH = {
  ...GEMM_SHAPE,
  ...{ ...MIXED_A, strideA: LONG_LONG, ...MIXED_B, strideB: LONG_LONG, ...MIXED_C, strideC: LONG_LONG },
  batchCount: INT,
};

const elementsFor = (api: ApiCall, types: readonly DataType[]): Element[] => types.map((type) => elementFor(api, type));

function mixedGemm(
  api: ApiCall,
  context: BlasContext,
  args: ValuesOf<typeof MIXED> & { computeType?: string },
): Blocking {
  // The compute type gives the type of the scalars. Sums are never less precise than it asks.
  const scalars = args.computeType?.replace(/^CUBLAS_COMPUTE_(\d+[FI]).*/, 'CUDA_R_$1') as DataType;
  return gemm(api, context, args, elementsFor(api, [args.Atype, args.Btype, args.Ctype, scalars]));
}

const MIXED_X = { x: CONST_ADDRESS, xType: DATA_TYPE, incx: INT };

const MIXED_AXPY = withHandle(
  {
    n: INT,
    alpha: CONST_ADDRESS,
    alphaType: DATA_TYPE,
    ...MIXED_X,
    y: ADDRESS,
    yType: DATA_TYPE,
    incy: INT,
    executionType: DATA_TYPE,
  },
  (api, context, args) => axpy(api, context, args, elementsFor(api, [args.xType, args.yType, args.alphaType])),
);

const MIXED_DOT = withHandle(
  {
    n: INT,
    ...MIXED_X,
    y: CONST_ADDRESS,
    yType: DATA_TYPE,
    incy: INT,
    result: ADDRESS,
    resultType: DATA_TYPE,
    executionType: DATA_TYPE,
  },
  (api, context, args) => dot(api, context, args, elementsFor(api, [args.xType, args.yType, args.resultType])),
);

const VECTORS = { n: INT, elemSize: INT, x: CONST_ADDRESS, incx: INT, y: ADDRESS, incy: INT };
const MATRICES = { rows: INT, cols: INT, elemSize: INT, A: CONST_ADDRESS, lda: INT, B: ADDRESS, ldb: INT };

/** It copies in either direction, as `cudaMemcpy2D` does, or with a stream `cudaMemcpy2DAsync`. */
function copyMatrix(api: ApiCall, args: ValuesOf<typeof MATRICES> & { stream?: bigint }): Blocking {
  const { rows, cols, elemSize, A, lda, B, ldb, stream } = args;
  api.require(Math.min(rows, cols) >= 0 && Math.min(elemSize, lda, ldb) > 0);
  const [to, from] = [planeAt(B, ldb * elemSize, cols), planeAt(A, lda * elemSize, cols)];
  const extent = { width: rows * elemSize, height: cols, depth: 1 };
  return copy(api, { to, from, extent, kind: 'cudaMemcpyDefault' }, stream);
}

const copyVector = (api: ApiCall, { n, x, incx, y, incy, ...rest }: ValuesOf<typeof VECTORS>): Blocking =>
  copyMatrix(api, { ...rest, rows: 1, cols: n, A: x, lda: incx, B: y, ldb: incy });

function batchedByPointers(spelling: string): Entry {
  const [factor, inputs] = [address(`const ${spelling} *`), address(`const ${spelling} *const *`)];
  const operands = {
    alpha: factor,
    A: inputs,
    lda: INT,
    B: inputs,
    ldb: INT,
    beta: factor,
    C: address(`${spelling} *const *`),
  };
  return declared({ handle: HANDLE, ...GEMM_SHAPE, ...operands, ldc: INT, batchCount: INT });
}

const VERSION = 120000;

const STATUS_NAME = returning(STRING, { status: STATUS }, (api, { status }) =>
  stringFor(api, status ?? 'an unknown status'),
);

export const CUBLAS: Library = {
  status: STATUS,
  statusFor: (error) =>
    error === 'cudaErrorInvalidValue' ? 'CUBLAS_STATUS_INVALID_VALUE' : 'CUBLAS_STATUS_EXECUTION_FAILED',
  types: [...NAMED_ONLY, ...BLAS_LT_TYPES],
  entries: {
    ...BLAS_LT_CALLS,
    cublasCreate: call({ handle: pointerTo(HANDLE) }, (api, { handle }) => {
      api.store(handle, api.process.stateOf(Contexts).add(api, { stream: 0n, hasDeviceScalars: false }));
    }),
    cublasDestroy: call({ handle: HANDLE }, function* (api, { handle }) {
      if (handle === 0n) throw new ApiError('CUBLAS_STATUS_NOT_INITIALIZED');
      api.process.stateOf(Contexts).delete(api, handle);
      yield api.afterAllWork([api.gpu]);
    }),
    cublasGetVersion: withHandle({ version: pointerTo(INT) }, (api, _, { version }) => api.store(version, VERSION)),
    cublasGetStatusName: STATUS_NAME,
    cublasGetStatusString: STATUS_NAME,
    cublasSetStream: withHandle({ stream: STREAM }, (api, context, { stream }) => {
      context.stream = api.dialect.hasPerThreadDefault ? api.explicit(stream) : stream;
    }),
    cublasGetStream: withHandle({ stream: pointerTo(STREAM) }, (api, context, { stream }) =>
      api.store(stream, context.stream),
    ),
    cublasSetPointerMode: withHandle({ mode: POINTER_MODE }, (api, context, { mode }) => {
      api.require(mode);
      context.hasDeviceScalars = mode === 'CUBLAS_POINTER_MODE_DEVICE';
    }),
    cublasGetPointerMode: withHandle({ mode: pointerTo(POINTER_MODE) }, (api, { hasDeviceScalars }, { mode }) =>
      api.store(mode, hasDeviceScalars ? 'CUBLAS_POINTER_MODE_DEVICE' : 'CUBLAS_POINTER_MODE_HOST'),
    ),
    // A math mode only permits less precision, and a workspace changes only speed.
    cublasSetMathMode: withHandle({ mode: MATH_MODE }, (_, context, { mode }) => {
      context.mathMode = mode;
    }),
    cublasGetMathMode: withHandle({ mode: pointerTo(MATH_MODE) }, (api, { mathMode }, { mode }) =>
      api.store(mode, mathMode),
    ),
    cublasSetWorkspace: withHandle({ workspace: ADDRESS, size: SIZE }, () => {}),

    cublasSetVector: call(VECTORS, copyVector, { aliases: ['cublasGetVector'] }),
    cublasSetMatrix: call(MATRICES, copyMatrix, { aliases: ['cublasGetMatrix'] }),
    cublasSetVectorAsync: call({ ...VECTORS, stream: STREAM }, copyVector, { aliases: ['cublasGetVectorAsync'] }),
    cublasSetMatrixAsync: call({ ...MATRICES, stream: STREAM }, copyMatrix, { aliases: ['cublasGetMatrixAsync'] }),

    cublasHgemm: HALF.gemm,
    cublasSgemm: SINGLE.gemm,
    cublasDgemm: DOUBLE.gemm,
    cublasHgemmStridedBatched: HALF.gemmStridedBatched,
    cublasSgemmStridedBatched: SINGLE.gemmStridedBatched,
    cublasDgemmStridedBatched: DOUBLE.gemmStridedBatched,
    cublasGemmEx: withHandle({ ...MIXED, computeType: COMPUTE_TYPE, algo: ALGORITHM }, mixedGemm),
    cublasGemmExByDataType: withHandle(
      { ...MIXED, computeType: DATA_TYPE, algo: ALGORITHM },
      mixedGemm,
      'cublasGemmEx',
    ),
    cublasGemmStridedBatchedEx: withHandle({ ...MIXED_BATCH, computeType: COMPUTE_TYPE, algo: ALGORITHM }, mixedGemm),
    cublasGemmStridedBatchedExByDataType: withHandle(
      { ...MIXED_BATCH, computeType: DATA_TYPE, algo: ALGORITHM },
      mixedGemm,
      'cublasGemmStridedBatchedEx',
    ),
    cublasHgemmBatched: batchedByPointers('__half'),
    cublasSgemmBatched: batchedByPointers('float'),
    cublasDgemmBatched: batchedByPointers('double'),
    cublasSgeam: SINGLE.geam,
    cublasDgeam: DOUBLE.geam,
    cublasSgemv: SINGLE.gemv,
    cublasDgemv: DOUBLE.gemv,
    cublasSger: SINGLE.ger,
    cublasDger: DOUBLE.ger,
    cublasSaxpy: SINGLE.axpy,
    cublasDaxpy: DOUBLE.axpy,
    cublasAxpyEx: MIXED_AXPY,
    cublasSscal: SINGLE.scal,
    cublasDscal: DOUBLE.scal,
    cublasScopy: SINGLE.copy,
    cublasDcopy: DOUBLE.copy,
    cublasSswap: SINGLE.swap,
    cublasDswap: DOUBLE.swap,
    cublasSdot: SINGLE.dot,
    cublasDdot: DOUBLE.dot,
    cublasDotEx: MIXED_DOT,
    cublasSnrm2: SINGLE.nrm2,
    cublasDnrm2: DOUBLE.nrm2,
    cublasSasum: SINGLE.asum,
    cublasDasum: DOUBLE.asum,
    cublasIsamax: SINGLE.amax,
    cublasIdamax: DOUBLE.amax,
    cublasIsamin: SINGLE.amin,
    cublasIdamin: DOUBLE.amin,
  },
};
