// cuSOLVER's dense API, and hipSOLVER's two: one that copies cuSOLVER's, and its own.

import { capitalize } from '../../../support/text.ts';
import { type CType, DOUBLE, handle, INT, pointerTo } from '../../table/c-types.ts';
import { call, type Entries, type Entry, type Library } from '../../table/entry.ts';
import { CUDA_SPELLINGS } from '../blas/cublas-types.ts';
import { statusesFor } from '../common/failures.ts';
import { type Context, contexts, Kind, ObjectType, STREAM_FIELD } from '../common/objects.ts';
import { entriesOf } from '../common/prototypes.ts';
import { choice, named } from '../common/terms.ts';
import { CUSOLVER_STATUSES, CUSOLVER_TYPES } from './cusolver-types.ts';
import { COMMON_ROUTINES, DN_ROUTINES, GESVD, WIDE_ROUTINES, withQuery } from './dense-routines.ts';
import { JACOBI_INFOS, type JacobiInfo, type SolverRow, type SolverTypes, solverGlossary } from './glossary.ts';
import { gels } from './least-squares.ts';
import { gesv, getrf, getrs, potrf, potrs } from './linear-systems.ts';
import { gesvd } from './spectra.ts';

const CONTEXTS = contexts('a solver handle');
/** They choose among algorithms. */
const PARAMETERS = new Kind("a solver's parameters");

/** One vendor's C types. */
interface Objects {
  readonly handle: CType<bigint>;
  readonly syevj: CType<bigint>;
  readonly gesvdj: CType<bigint>;
  readonly params: CType<bigint>;
}

function jacobiCalls(method: string, info: ObjectType<JacobiInfo>, context: ObjectType<Context>): [string, Entry][] {
  // The real routines wait for their own ends, since they test for convergence on the host.
  const getter = (field: 'residual' | 'sweeps', type: CType<number>): Entry =>
    call({ handle: context.type, info: info.type, value: pointerTo(type) }, function* (api, args) {
      yield api.enqueue(api.stream(context.kind.get(api, args.handle).stream).queue);
      api.store(args.value, info.kind.get(api, args.info)[field]);
    });
  return [
    [`Create${capitalize(method)}Info`, info.creator()],
    [`Destroy${capitalize(method)}Info`, info.destroyer()],
    [`X${method}SetTolerance`, info.setter('tolerance')],
    [`X${method}SetMaxSweeps`, info.setter('maxSweeps')],
    [`X${method}SetSortEig`, info.setter('sorts')],
    [`X${method}GetResidual`, getter('residual', DOUBLE)],
    [`X${method}GetSweeps`, getter('sweeps', INT)],
  ];
}

function api(prefix: string, types: SolverTypes, objects: Objects, rows: readonly SolverRow[]): Entries {
  const context = new ObjectType(CONTEXTS, objects.handle, { stream: STREAM_FIELD });
  const [jacobi, svdJacobi] = [objects.syevj, objects.gesvdj].map(
    (type) => new ObjectType(JACOBI_INFOS, type, { tolerance: DOUBLE, maxSweeps: INT, sorts: INT }),
  );
  const params = new ObjectType(PARAMETERS, objects.params);
  const calls: [string, Entry][] = [
    ['Create', context.creator()],
    ['Destroy', context.destroyer()],
    ['SetStream', context.setter('stream')],
    ['GetStream', context.getter('stream')],
    ...jacobiCalls('syevj', jacobi, context),
    ...jacobiCalls('gesvdj', svdJacobi, context),
  ];
  if (prefix.endsWith('Dn')) calls.push(['CreateParams', params.creator()], ['DestroyParams', params.destroyer()]);
  const glossary = { ...solverGlossary({ ...types, handle: context, jacobi }), svdJacobi, params: objects.params };
  return {
    ...Object.fromEntries(calls.map(([name, entry]) => [prefix + name, entry])),
    ...entriesOf({ glossary, spellings: CUDA_SPELLINGS, symbolOf: (name) => prefix + capitalize(name) }, rows),
  };
}

export function cusolverDn(): Library {
  const objects = {
    handle: handle('cusolverDnHandle_t', 'cusolverDnContext'),
    syevj: handle('syevjInfo_t', 'syevjInfo'),
    gesvdj: handle('gesvdjInfo_t', 'gesvdjInfo'),
    params: handle('cusolverDnParams_t', 'cusolverDnParams'),
  };
  return {
    ...CUSOLVER_STATUSES,
    entries: api('cusolverDn', CUSOLVER_TYPES, objects, [...DN_ROUTINES, ...WIDE_ROUTINES]),
  };
}

const ONLY_HIPSOLVER: readonly SolverRow[] = [
  ...withQuery('?getrf', getrf, 'm n &A lda &work lwork &ipiv &info', 'm n A lda lworkOut'),
  ...withQuery('?getrs', getrs, 'trans n nrhs A lda ipiv &B ldb &work lwork &info'),
  ...withQuery('?potrs', potrs, 'uplo n nrhs A lda &B ldb &work lwork &info'),
  ...withQuery(
    '?potrfBatched',
    potrf,
    'uplo n &A[] lda &work lwork &info batchCount',
    'uplo n &A[] lda lworkOut batchCount',
  ),
  ...withQuery('?gesvd', gesvd, GESVD, 'jobu jobv m n lworkOut'),
  ...[...'sdcz'].flatMap((letter) => {
    const name = (letter + letter).toUpperCase();
    const [square, any] = ['n nrhs &A lda &ipiv B ldb &X ldx', 'm n nrhs &A lda B ldb &X ldx'];
    return [
      ...withQuery(`${name}gesv`, gesv, `${square} buffer bytes zero &info`, `${square} bytesOut`),
      ...withQuery(`${name}gels`, gels, `${any} buffer bytes zero &info`, `${any} bytesOut`),
    ].map(([symbol, , ...rest]): SolverRow => [symbol, letter, ...rest]);
  }),
];

export function hipsolver(): Library {
  const types: SolverTypes = {
    ...CUSOLVER_TYPES,
    jobz: choice('hipsolverEigMode_t', 'HIPSOLVER_EIG_MODE_', { NOVECTOR: false, VECTOR: true }, 201),
    itype: choice('hipsolverEigType_t', 'HIPSOLVER_EIG_TYPE_', { 1: 1, 2: 2, 3: 3 }, 211),
    range: choice('hipsolverEigRange_t', 'HIPSOLVER_EIG_RANGE_', { ALL: 'all', V: 'values', I: 'indices' }, 221),
  };
  const objects = {
    handle: handle('hipsolverHandle_t', 'hipsolverContext'),
    syevj: handle('hipsolverSyevjInfo_t', 'hipsolverSyevjInfo'),
    gesvdj: handle('hipsolverGesvdjInfo_t', 'hipsolverGesvdjInfo'),
    params: handle('hipsolverDnParams_t', 'hipsolverDnParams'),
  };
  // It refines no solution from a lower precision.
  const copied = DN_ROUTINES.filter(
    ([name, precision]) => !/^\?[A-Z]/.test(name) || name[1] === precision.toUpperCase(),
  );
  return {
    status: named(
      'hipsolverStatus_t',
      'HIPSOLVER_STATUS_',
      `SUCCESS NOT_INITIALIZED ALLOC_FAILED INVALID_VALUE MAPPING_ERROR EXECUTION_FAILED INTERNAL_ERROR NOT_SUPPORTED
      ARCH_MISMATCH HANDLE_IS_NULLPTR INVALID_ENUM UNKNOWN ZERO_PIVOT MATRIX_TYPE_NOT_SUPPORTED`,
    ),
    statusFor: statusesFor({
      handle: 'HIPSOLVER_STATUS_NOT_INITIALIZED',
      value: 'HIPSOLVER_STATUS_INVALID_VALUE',
      size: 'HIPSOLVER_STATUS_INVALID_VALUE',
      execution: 'HIPSOLVER_STATUS_EXECUTION_FAILED',
    }),
    entries: {
      ...api('hipsolver', types, objects, [...COMMON_ROUTINES, ...ONLY_HIPSOLVER]),
      ...api('hipsolverDn', types, objects, [...copied, ...WIDE_ROUTINES.filter(([name]) => name.startsWith('Xgetr'))]),
    },
  };
}
