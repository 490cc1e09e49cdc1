import { CHAR } from '../../table/c-types.ts';
import { CUBLAS_TYPES } from '../blas/cublas-types.ts';
import { reject, statusesFor } from '../common/failures.ts';
import { choice, named, type Term } from '../common/terms.ts';
import type { SolverTypes, VectorJob } from './glossary.ts';

export const CUSOLVER_STATUSES = {
  status: named(
    'cusolverStatus_t',
    'CUSOLVER_STATUS_',
    `SUCCESS NOT_INITIALIZED ALLOC_FAILED INVALID_VALUE ARCH_MISMATCH MAPPING_ERROR EXECUTION_FAILED INTERNAL_ERROR
    MATRIX_TYPE_NOT_SUPPORTED NOT_SUPPORTED ZERO_PIVOT INVALID_LICENSE`,
  ),
  statusFor: statusesFor({
    handle: 'CUSOLVER_STATUS_NOT_INITIALIZED',
    value: 'CUSOLVER_STATUS_INVALID_VALUE',
    size: 'CUSOLVER_STATUS_INVALID_VALUE',
    execution: 'CUSOLVER_STATUS_EXECUTION_FAILED',
  }),
};

const JOBS: Readonly<Record<string, VectorJob>> = { A: 'all', S: 'some', O: 'overwrite', N: 'none' };

const JOB_LETTER: Term<VectorJob> = {
  declare: () => ({ ...CHAR, spelling: 'signed char' }),
  decode: (code) => JOBS[String.fromCharCode(code as number)] ?? reject('value'),
};

/** Each library adds its handle. */
export const CUSOLVER_TYPES: SolverTypes = {
  ...CUBLAS_TYPES,
  jobu: JOB_LETTER,
  jobz: choice('cusolverEigMode_t', 'CUSOLVER_EIG_MODE_', { NOVECTOR: false, VECTOR: true }),
  itype: choice('cusolverEigType_t', 'CUSOLVER_EIG_TYPE_', { 1: 1, 2: 2, 3: 3 }, 1),
  range: choice('cusolverEigRange_t', 'CUSOLVER_EIG_RANGE_', { ALL: 'all', I: 'indices', V: 'values' }, 1001),
};
