import { enumeration, handle, INT } from '../../table/c-types.ts';
import { complexOf, type Element, F16, F32, F64, I32 } from '../common/elements.ts';
import { ObjectType, STREAM_FIELD } from '../common/objects.ts';
import { choice, ELEMENT_TYPE, named, type Term } from '../common/terms.ts';
import { BLAS_CONTEXTS, type BlasTypes } from './glossary.ts';

export const STATUS = named(
  'cublasStatus_t',
  'CUBLAS_STATUS_',
  `SUCCESS NOT_INITIALIZED ALLOC_FAILED INVALID_VALUE ARCH_MISMATCH MAPPING_ERROR EXECUTION_FAILED INTERNAL_ERROR
  NOT_SUPPORTED LICENSE_ERROR`,
  [0, 1, 3, 7, 8, 11, 13, 14, 15, 16],
);

export const CUDA_SPELLINGS = { h: '__half', s: 'float', d: 'double', c: 'cuComplex', z: 'cuDoubleComplex' };

export const OPERATION = choice('cublasOperation_t', 'CUBLAS_OP_', { N: 'N', T: 'T', C: 'C' });

export const COMPUTE_TYPE = choice(
  'cublasComputeType_t',
  'CUBLAS_COMPUTE_',
  {
    ...{ '16F': F16, '16F_PEDANTIC': F16, '32F': F32, '32F_PEDANTIC': F32, '64F': F64, '64F_PEDANTIC': F64 },
    ...{ '32I': I32, '32I_PEDANTIC': I32, '32F_FAST_16F': F32, '32F_FAST_16BF': F32, '32F_FAST_TF32': F32 },
  },
  [64, 65, 68, 69, 70, 71, 72, 73, 74, 75, 77],
);

/** A compute type does not say whether the scalars are complex. They are if the result is. */
const SCALAR_TYPE: Term<Element> = {
  ...COMPUTE_TYPE,
  decode(raw, { api, argument }) {
    const element = COMPUTE_TYPE.meaningOf(api, raw);
    return (argument('CType') as Element).part ? complexOf(element) : element;
  },
};

const numbered = (count: number, suffix: string, first: number): Record<string, number> =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`CUBLAS_GEMM_ALGO${i}${suffix}`, first + i]));

const ALGORITHM = enumeration('cublasGemmAlgo_t', {
  ...{ CUBLAS_GEMM_DEFAULT: -1, CUBLAS_GEMM_DFALT: -1, ...numbered(24, '', 0) },
  ...{ CUBLAS_GEMM_DEFAULT_TENSOR_OP: 99, CUBLAS_GEMM_DFALT_TENSOR_OP: 99, ...numbered(16, '_TENSOR_OP', 100) },
});

/** A math mode only permits less precision, and the last two change only speed. */
export const HANDLE = new ObjectType(BLAS_CONTEXTS, handle('cublasHandle_t', 'cublasContext'), {
  stream: STREAM_FIELD,
  pointerMode: choice('cublasPointerMode_t', 'CUBLAS_POINTER_MODE_', { HOST: 'host', DEVICE: 'device' }),
  mathMode: named(
    'cublasMath_t',
    'CUBLAS_',
    'DEFAULT_MATH TENSOR_OP_MATH PEDANTIC_MATH TF32_TENSOR_OP_MATH MATH_DISALLOW_REDUCED_PRECISION_REDUCTION',
    [0, 1, 2, 3, 16],
  ),
  atomicsMode: named('cublasAtomicsMode_t', 'CUBLAS_ATOMICS_', 'NOT_ALLOWED ALLOWED'),
  smCountTarget: INT,
});

export const CUBLAS_TYPES: BlasTypes = {
  handle: HANDLE,
  trans: OPERATION,
  uplo: choice('cublasFillMode_t', 'CUBLAS_FILL_MODE_', { LOWER: 'lower', UPPER: 'upper', FULL: undefined }),
  side: choice('cublasSideMode_t', 'CUBLAS_SIDE_', { LEFT: 'left', RIGHT: 'right' }),
  diag: choice('cublasDiagType_t', 'CUBLAS_DIAG_', { NON_UNIT: 'stored', UNIT: 'unit' }),
  dataType: ELEMENT_TYPE,
  computeType: SCALAR_TYPE,
  algo: ALGORITHM,
};
