// rocBLAS, in which every routine has both forms for a batch.

import { ADDRESS, handle, SIZE } from '../../table/c-types.ts';
import { call, type Library } from '../../table/entry.ts';
import { BF16, C32, C64, F16, F32, F64, I8, I32, U8, U32 } from '../common/elements.ts';
import { statusesFor } from '../common/failures.ts';
import { ObjectType, STREAM_FIELD, statusName } from '../common/objects.ts';
import { entriesOf } from '../common/prototypes.ts';
import { choice, named } from '../common/terms.ts';
import { BLAS_CONTEXTS, type BlasRow, type BlasTypes, blasGlossary } from './glossary.ts';
import { axpy, dotProduct, nrm2, scal } from './level1.ts';
import { gemm } from './level3.ts';
import { batched, ROTG, ROUTINES, strided } from './routines.ts';
import { transferCalls } from './transfers.ts';

const STATUS = named(
  'rocblas_status',
  'rocblas_status_',
  `success invalid_handle not_implemented invalid_pointer invalid_size memory_error internal_error perf_degraded
  size_query_mismatch size_increased size_unchanged invalid_value continue check_numerics_fail excluded_from_build
  arch_mismatch`,
);

export const ROCBLAS_STATUSES = {
  status: STATUS,
  statusFor: statusesFor({
    handle: 'rocblas_status_invalid_handle',
    value: 'rocblas_status_invalid_value',
    size: 'rocblas_status_invalid_size',
    execution: 'rocblas_status_internal_error',
  }),
};

export const ROCBLAS_SPELLINGS = {
  h: 'rocblas_half',
  s: 'float',
  d: 'double',
  c: 'rocblas_float_complex',
  z: 'rocblas_double_complex',
};

/** The last two change only speed. */
const HANDLE = new ObjectType(BLAS_CONTEXTS, handle('rocblas_handle', '_rocblas_handle'), {
  stream: STREAM_FIELD,
  pointerMode: choice('rocblas_pointer_mode', 'rocblas_pointer_mode_', { host: 'host', device: 'device' }),
  atomicsMode: named('rocblas_atomics_mode', 'rocblas_atomics_', 'not_allowed allowed'),
  memorySize: SIZE,
});

const DATA_TYPE = choice(
  'rocblas_datatype',
  'rocblas_datatype_',
  {
    f16_r: F16,
    f32_r: F32,
    f64_r: F64,
    f32_c: C32,
    f64_c: C64,
    i8_r: I8,
    u8_r: U8,
    i32_r: I32,
    u32_r: U32,
    bf16_r: BF16,
  },
  [150, 151, 152, 154, 155, 160, 161, 162, 163, 168],
);

export const ROCBLAS_TYPES: BlasTypes = {
  handle: HANDLE,
  trans: choice(
    'rocblas_operation',
    'rocblas_operation_',
    { none: 'N', transpose: 'T', conjugate_transpose: 'C' },
    111,
  ),
  uplo: choice('rocblas_fill', 'rocblas_fill_', { upper: 'upper', lower: 'lower', full: undefined }, 121),
  diag: choice('rocblas_diagonal', 'rocblas_diagonal_', { non_unit: 'stored', unit: 'unit' }, 131),
  side: choice('rocblas_side', 'rocblas_side_', { left: 'left', right: 'right', both: undefined }, 141),
  dataType: DATA_TYPE,
  computeType: DATA_TYPE,
  algo: named('rocblas_gemm_algo', 'rocblas_gemm_algo_', 'standard solution_index'),
};

/** Each has `_ex` at the end of its name. */
const MIXED: readonly BlasRow[] = [
  ['axpy', '', axpy, 'n alpha alphaType x xType incx &y yType incy computeType'],
  ['scal', '', scal, 'n alpha alphaType &x xType incx computeType'],
  ['dot', '', dotProduct('T'), 'n x xType incx y yType incy &result resultType computeType'],
  ['dotc', '', dotProduct('C'), 'n x xType incx y yType incy &result resultType computeType'],
  ['nrm2', '', nrm2, 'n x xType incx &result resultType computeType'],
  [
    'gemm',
    '',
    gemm,
    'transA transB m n k alpha A AType lda B BType ldb beta C CType ldc &D DType ldd computeType algo solutionIndex flags',
  ],
];

const withBatches = (row: BlasRow): BlasRow[] => [
  row,
  batched(`${row[0]}_batched`, row),
  strided(`${row[0]}_strided_batched`, row),
];

const symbolOf = (...words: string[]): string => ['rocblas', ...words].join('_');

export function rocblas(): Library {
  const vendor = { glossary: blasGlossary(ROCBLAS_TYPES), spellings: ROCBLAS_SPELLINGS, symbolOf };
  return {
    ...ROCBLAS_STATUSES,
    types: [named('rocblas_gemm_flags', 'rocblas_gemm_flags_', 'none use_cu_efficiency', [0, 2])],
    entries: {
      rocblas_create_handle: HANDLE.creator(),
      rocblas_destroy_handle: call({ handle: HANDLE.type }, function* (api, { handle }) {
        HANDLE.destroy(api, handle);
        yield api.afterAllWork([api.gpu]);
      }),
      rocblas_set_stream: HANDLE.setter('stream'),
      rocblas_get_stream: HANDLE.getter('stream'),
      rocblas_set_pointer_mode: HANDLE.setter('pointerMode'),
      rocblas_get_pointer_mode: HANDLE.getter('pointerMode'),
      rocblas_set_atomics_mode: HANDLE.setter('atomicsMode'),
      rocblas_get_atomics_mode: HANDLE.getter('atomicsMode'),
      rocblas_set_device_memory_size: HANDLE.setter('memorySize'),
      rocblas_set_workspace: call({ handle: HANDLE.type, workspace: ADDRESS, size: SIZE }, (api, { handle }) => {
        HANDLE.kind.get(api, handle);
      }),
      rocblas_status_to_string: statusName(STATUS),
      ...transferCalls(symbolOf),
      ...entriesOf(vendor, [...ROUTINES.flatMap(withBatches), ROTG]),
      ...entriesOf({ ...vendor, symbolOf: (name) => symbolOf(name, 'ex') }, MIXED.flatMap(withBatches)),
    },
  };
}
