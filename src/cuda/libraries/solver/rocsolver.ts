// rocSOLVER, which uses rocBLAS's handle and has both forms of a batch. See common/prototypes.ts for the notation.

import type { Library } from '../../table/entry.ts';
import { ROCBLAS_SPELLINGS, ROCBLAS_STATUSES, ROCBLAS_TYPES } from '../blas/rocblas.ts';
import { entriesOf } from '../common/prototypes.ts';
import { choice, named } from '../common/terms.ts';
import { type SolverRow, type SolverTypes, solverGlossary } from './glossary.ts';
import { gels, geqrf, orgqr, ormqr } from './least-squares.ts';
import { gesv, getrf, getri, getrs, potrf, potri, potrs, trtri } from './linear-systems.ts';
import { gesvd, syevd, syevj } from './spectra.ts';

const TYPES: SolverTypes = {
  ...ROCBLAS_TYPES,
  jobu: choice(
    'rocblas_svect',
    'rocblas_svect_',
    { all: 'all', singular: 'some', overwrite: 'overwrite', none: 'none' },
    191,
  ),
  jobz: choice('rocblas_evect', 'rocblas_evect_', { original: true, tridiagonal: undefined, none: false }, 211),
  itype: choice('rocblas_eform', 'rocblas_eform_', { ax: 1, abx: 2, bax: 3 }, 221),
  range: choice('rocblas_erange', 'rocblas_erange_', { all: 'all', value: 'values', index: 'indices' }, 231),
  esort: choice('rocblas_esort', 'rocblas_esort_', { none: false, ascending: true }, 251),
};

const JACOBI = 'abstol &residual maxSweeps &sweeps';

/** A row may have several names, for blocked and unblocked algorithms that give the same result. */
const BATCHED: readonly SolverRow[] = [
  ['?getrf ?getf2', 'sdcz', getrf, 'm n &A lda &ipiv &info'],
  ['?getrf_npvt ?getf2_npvt', 'sdcz', getrf, 'm n &A lda &info'],
  ['?getrs', 'sdcz', getrs, 'trans n nrhs A lda ipiv &B ldb'],
  ['?gesv', 'sdcz', gesv, 'n nrhs &A lda &ipiv &B ldb &info'],
  ['?getri', 'sdcz', getri, 'n &A lda ipiv &info'],
  ['?getri_npvt', 'sdcz', getri, 'n &A lda &info'],
  ['?getri_outofplace', 'sdcz', getri, 'n A lda ipiv &C ldc &info'],
  ['?getri_npvt_outofplace', 'sdcz', getri, 'n A lda &C ldc &info'],
  ['?trtri', 'sdcz', trtri, 'uplo diag n &A lda &info'],
  ['?potrf ?potf2', 'sdcz', potrf, 'uplo n &A lda &info'],
  ['?potrs', 'sdcz', potrs, 'uplo n nrhs A lda &B ldb'],
  ['?posv', 'sdcz', potrf, 'uplo n nrhs &A lda &B ldb &info'],
  ['?potri', 'sdcz', potri, 'uplo n &A lda &info'],
  ['?geqrf ?geqr2', 'sdcz', geqrf, 'm n &A lda &tau'],
  ['?gels', 'sdcz', gels, 'trans m n nrhs &A lda &B ldb &info'],
  ['?gesvd', 'sdcz', gesvd, 'jobu jobv m n &A lda &S &U ldu &V ldv &E workmode &info'],
  ['?gesvdj', 'sdcz', gesvd, `jobu jobv m n &A lda ${JACOBI} &S &U ldu &V ldv &info`],
];

/** For complex numbers each has `he` in place of `sy`. */
const SYMMETRIC: readonly SolverRow[] = [
  ['?syev ?syevd', 'sd', syevd, 'jobz uplo n &A lda &W &E &info'],
  ['?syevdx', 'sd', syevd, 'jobz range uplo n &A lda vl vu il iu &nev &W &Z ldz &info'],
  ['?syevj', 'sd', syevj, `esort jobz uplo n &A lda ${JACOBI} &W &info`],
  ['?sygv ?sygvd', 'sd', syevd, 'itype jobz uplo n &A lda &B ldb &W &E &info'],
  ['?sygvdx', 'sd', syevd, 'itype jobz range uplo n &A lda &B ldb vl vu il iu &nev &W &Z ldz &info'],
  ['?sygvj', 'sd', syevj, `itype jobz uplo n &A lda &B ldb ${JACOBI} &W &info`],
];

const SINGLE: readonly SolverRow[] = [
  ['?orgqr ?org2r', 'sd', orgqr, 'm n k &A lda tau'],
  ['?ungqr ?ung2r', 'cz', orgqr, 'm n k &A lda tau'],
  ['?ormqr ?orm2r', 'sd', ormqr, 'side trans m n k A lda tau &B ldb'],
  ['?unmqr ?unm2r', 'cz', ormqr, 'side trans m n k A lda tau &B ldb'],
];

const eachName = ([names, ...rest]: SolverRow): SolverRow[] => names.split(' ').map((name) => [name, ...rest]);

/** In both forms the lesser arrays have strides. Only the matrices that may be given by pointers differ. */
function withBatches([name, precisions, routine, prototype]: SolverRow): SolverRow[] {
  const batch = `${prototype.replace(/\b(ipiv|tau|[SWEUV])\b( ld[uv])?/g, '$& $1Stride')} batchCount`;
  const MATRIX = /\b([ABCZ]) (ld\w)/g;
  return [
    [name, precisions, routine, prototype],
    [`${name}_batched`, precisions, routine, batch.replace(MATRIX, '$1[] $2')],
    [`${name}_strided_batched`, precisions, routine, batch.replace(MATRIX, '$& $1Stride')],
  ];
}

export function rocsolver(): Library {
  const glossary = {
    ...solverGlossary(TYPES),
    workmode: named('rocblas_workmode', 'rocblas_', 'outofplace inplace', 201),
  };
  const hermitian = SYMMETRIC.map(([names, , ...rest]): SolverRow => [names.replaceAll('sy', 'he'), 'cz', ...rest]);
  const rows = [
    ...[...BATCHED, ...SYMMETRIC, ...hermitian].flatMap(eachName).flatMap(withBatches),
    ...SINGLE.flatMap(eachName),
  ];
  return {
    ...ROCBLAS_STATUSES,
    entries: entriesOf({ glossary, spellings: ROCBLAS_SPELLINGS, symbolOf: (name) => `rocsolver_${name}` }, rows),
  };
}
