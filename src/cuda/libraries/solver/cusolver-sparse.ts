// cuSOLVER's direct solvers for CSR matrices. A routine whose name ends in `Host` works on host memory, at once.

import { capitalize } from '../../../support/text.ts';
import { address, handle, INT, pointerTo } from '../../table/c-types.ts';
import { declared, type Entries, type Library } from '../../table/entry.ts';
import { CUDA_SPELLINGS } from '../blas/cublas-types.ts';
import { LibraryMemory } from '../common/memory.ts';
import { ObjectType } from '../common/objects.ts';
import { entriesOf, type Routine, type Row } from '../common/prototypes.ts';
import type { Task } from '../common/tasks.ts';
import { array, hostResult } from '../common/terms.ts';
import { CUSPARSE_TYPES } from '../sparse/cusparse.ts';
import { preparation, workspaceSize } from '../sparse/glossary.ts';
import { CUSOLVER_STATUSES } from './cusolver-types.ts';

import {
  type Arguments,
  cholesky,
  factorCholesky,
  factorQr,
  glossaryFor,
  HANDLE,
  isSymmetric,
  orderForBand,
  permute,
  qr,
  STAGES,
  setUpQr,
  solve,
  solveAtOnce,
  zeroPivot,
} from './sparse-systems.ts';

const MATRIX = 'nnzA descrA valA ptrA indA';
const PATTERN = 'nnzA descrA ptrA indA';
const AT_ONCE = `m ${MATRIX} b tol reorder &x &answer`;

const CHOLESKY: readonly Row<Arguments>[] = [
  ['?csrlsvchol', 'sdcz', solveAtOnce(cholesky), AT_ONCE],
  ['XcsrcholAnalysis', '', preparation, `m ${PATTERN} stages`],
  ['?csrcholBufferInfo', 'sdcz', workspaceSize, `m ${MATRIX} stages bytes secondBytes`],
  ['?csrcholFactor', 'sdcz', factorCholesky, `m ${MATRIX} stages buffer`],
  ['?csrcholZeroPivot', 'sdcz', zeroPivot, 'stages tol &answer'],
  ['?csrcholSolve', 'sdcz', solve, 'm b &x stages buffer'],
];

const QR: readonly Row<Arguments>[] = [
  ['?csrlsvqr', 'sdcz', solveAtOnce(qr), AT_ONCE],
  ['XcsrqrAnalysis', '', preparation, `m n ${PATTERN} stages`],
  ['?csrqrBufferInfo', 'sdcz', workspaceSize, `m n ${MATRIX} stages bytes secondBytes`],
  ['?csrqrSetup', 'sd', setUpQr, `m n ${MATRIX} shift stages`],
  ['?csrqrFactor', 'sd', factorQr, 'm n nnzA &b &x stages buffer'],
  ['?csrqrZeroPivot', 'sd', zeroPivot, 'stages tol &answer'],
  ['?csrqrSolve', 'sd', solve, 'm n &b &x stages buffer'],
];

const ONLY_ON_HOST: readonly Row<Arguments>[] = [
  // QR gives the solution that LU would.
  ['?csrlsvlu', 'sdcz', solveAtOnce(qr), AT_ONCE],
  ['Xcsrissym', '', isSymmetric, 'm nnzA descrA ptrA ends indA &answer'],
  ['Xcsrsymrcm', '', orderForBand, `m ${PATTERN} &p`],
  ['Xcsrperm_bufferSize', '', workspaceSize, `m n ${PATTERN} p q bytes`],
  ['Xcsrperm', '', permute, 'm n nnzA descrA &ptrA &indA p q &map buffer'],
];

const atOnce =
  (routine: Routine<Arguments>): Routine<Arguments> =>
  (args, api) =>
    (routine(args, api) as Task | undefined)?.(new LibraryMemory(api, api.host.thread, api.host.position));

function callsOf(method: string, suffix: '' | 'Host', rows: readonly Row<Arguments>[]): Entries {
  const stages = new ObjectType(STAGES, handle(`${method}Info${suffix}_t`, `${method}Info${suffix}`));
  const pointer = suffix ? hostResult : array;
  const vendor = {
    glossary: glossaryFor(pointer('number'), pointer('int'), stages),
    spellings: CUDA_SPELLINGS,
    symbolOf: (name: string) => `cusolverSp${capitalize(name)}${suffix}`,
  };
  return {
    [vendor.symbolOf(`create${capitalize(method)}Info`)]: stages.creator(),
    [vendor.symbolOf(`destroy${capitalize(method)}Info`)]: stages.destroyer(),
    ...entriesOf(
      vendor,
      rows.map(([name, precisions, routine, prototype]) => [
        name,
        precisions,
        suffix ? atOnce(routine) : routine,
        prototype,
      ]),
    ),
  };
}

export function cusolverSp(): Library {
  const indices = address('const int *');
  const pattern = {
    handle: HANDLE.type,
    n: INT,
    nnz: INT,
    descr: CUSPARSE_TYPES.descrA.type,
    ptr: indices,
    ind: indices,
  };
  return {
    ...CUSOLVER_STATUSES,
    entries: {
      cusolverSpCreate: HANDLE.creator(),
      cusolverSpDestroy: HANDLE.destroyer(),
      cusolverSpSetStream: HANDLE.setter('stream'),
      cusolverSpGetStream: HANDLE.getter('stream'),
      ...callsOf('csrchol', '', CHOLESKY),
      ...callsOf('csrchol', 'Host', CHOLESKY),
      ...callsOf('csrqr', '', QR),
      ...callsOf('csrqr', 'Host', [...QR, ...ONLY_ON_HOST]),
      cusolverSpXcsrsymamdHost: declared({ ...pattern, p: pointerTo(INT) }),
      cusolverSpXcsrsymmdqHost: declared({ ...pattern, p: pointerTo(INT) }),
      cusolverSpXcsrmetisndHost: declared({ ...pattern, options: address('const int64_t *'), p: pointerTo(INT) }),
    },
  };
}
