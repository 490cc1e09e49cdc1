// cuBLAS, and by renaming hipBLAS.

import { capitalize } from '../../../support/text.ts';
import { ADDRESS, SIZE } from '../../table/c-types.ts';
import { call, type Entries, type Library } from '../../table/entry.ts';
import { statusesFor } from '../common/failures.ts';
import { statusName, versionGetter } from '../common/objects.ts';
import { entriesOf } from '../common/prototypes.ts';
import { SOLVER_BATCHES } from '../solver/cublas.ts';
import { CUSOLVER_TYPES } from '../solver/cusolver-types.ts';
import { solverGlossary } from '../solver/glossary.ts';
import { CUBLAS_TYPES, CUDA_SPELLINGS, HANDLE, STATUS } from './cublas-types.ts';
import { type BlasRow, blasGlossary } from './glossary.ts';
import { amax, amin, asum, axpy, copy, dotProduct, nrm2, scal, swap } from './level1.ts';
import { gemm } from './level3.ts';
import { LT_TYPES, ltCalls } from './lt.ts';
import { batched, ROTG, ROUTINES, routineNamed, strided } from './routines.ts';
import { transferCalls } from './transfers.ts';
import { xtCalls } from './xt.ts';

const VERSION = 120000;

const MIXED_GEMM = 'transA transB m n k alpha A AType lda B BType ldb beta &C CType ldc';

/** @param computeType is the parameter. Before CUDA 11 it was a data type, and C++ still has both forms. */
function mixedGemms(suffix: string, computeType: string): BlasRow[] {
  const row: BlasRow = [`gemmEx${suffix}`, '', gemm, `${MIXED_GEMM} ${computeType} algo`];
  return [row, batched(`gemmBatchedEx${suffix}`, row), strided(`gemmStridedBatchedEx${suffix}`, row)];
}

const ONLY_CUBLAS: readonly BlasRow[] = [
  ...['?gemm', '?gemv', '?trsm'].map((name) => batched(`${name}Batched`, routineNamed(name))),
  ...['?gemm', '?gemv'].map((name) => strided(`${name}StridedBatched`, routineNamed(name))),
  ['?gemm3m', 'cz', gemm, routineNamed('?gemm')[3]],
  ['?gemmEx', 'sc', gemm, MIXED_GEMM],
  ...mixedGemms('', 'computeType'),
  ['axpyEx', '', axpy, 'n alpha alphaType x xType incx &y yType incy executionType'],
  ['scalEx', '', scal, 'n alpha alphaType &x xType incx executionType'],
  ['copyEx', '', copy, 'n x xType incx &y yType incy'],
  ['swapEx', '', swap, 'n &x xType incx &y yType incy'],
  ['dotEx', '', dotProduct('T'), 'n x xType incx y yType incy &result resultType executionType'],
  ['dotcEx', '', dotProduct('C'), 'n x xType incx y yType incy &result resultType executionType'],
  ['nrm2Ex', '', nrm2, 'n x xType incx &result resultType executionType'],
  ['asumEx', '', asum, 'n x xType incx &result resultType executionType'],
  ['iamaxEx', '', amax, 'n x xType incx &result:indexResult'],
  ['iaminEx', '', amin, 'n x xType incx &result:indexResult'],
];

const symbolOf = (...words: string[]): string => `cublas${words.map(capitalize).join('')}`;

function handleCalls(): Entries {
  const settings = ['stream', 'pointerMode', 'mathMode', 'atomicsMode', 'smCountTarget'].flatMap((field) => [
    [symbolOf('set', field), HANDLE.setter(field)],
    [symbolOf('get', field), HANDLE.getter(field)],
  ]);
  return {
    cublasCreate: HANDLE.creator(),
    cublasDestroy: call({ handle: HANDLE.type }, function* (api, { handle }) {
      HANDLE.destroy(api, handle);
      yield api.afterAllWork([api.gpu]);
    }),
    ...Object.fromEntries(settings),
    cublasSetWorkspace: call({ handle: HANDLE.type, workspace: ADDRESS, size: SIZE }, (api, { handle }) => {
      HANDLE.kind.get(api, handle);
    }),
    cublasGetVersion: versionGetter(HANDLE.type, VERSION),
    cublasGetStatusName: statusName(STATUS),
    cublasGetStatusString: statusName(STATUS),
  };
}

export function cublas(): Library {
  const vendor = { glossary: blasGlossary(CUBLAS_TYPES), spellings: CUDA_SPELLINGS, symbolOf };
  const standard = entriesOf(vendor, [...ROUTINES, ROTG]);
  const overloads = Object.entries(entriesOf(vendor, mixedGemms('ByDataType', 'computeType:dataType')));
  const versioned = [
    ...Object.keys(standard),
    ...'Create Destroy SetStream GetStream SetPointerMode GetPointerMode'.split(' ').map((name) => symbolOf(name)),
  ];
  return {
    status: STATUS,
    statusFor: statusesFor({
      handle: 'CUBLAS_STATUS_NOT_INITIALIZED',
      value: 'CUBLAS_STATUS_INVALID_VALUE',
      size: 'CUBLAS_STATUS_INVALID_VALUE',
      execution: 'CUBLAS_STATUS_EXECUTION_FAILED',
    }),
    types: LT_TYPES,
    // Programs may spell out the symbols that the toolkit's macros stand for.
    constants: Object.fromEntries(versioned.map((name) => [`${name}_v2`, name])),
    entries: {
      ...handleCalls(),
      ...transferCalls(symbolOf),
      ...standard,
      ...entriesOf(vendor, ONLY_CUBLAS),
      ...Object.fromEntries(
        overloads.map(([name, entry]) => [name, { ...entry, overloads: name.replace('ByDataType', '') }]),
      ),
      ...entriesOf({ ...vendor, glossary: solverGlossary({ ...CUSOLVER_TYPES, handle: HANDLE }) }, SOLVER_BATCHES),
      ...ltCalls(),
      ...xtCalls(),
    },
  };
}
