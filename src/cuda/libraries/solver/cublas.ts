// The solvers for batches of small matrices that cuBLAS and hipBLAS have.

import type { SolverRow } from './glossary.ts';
import { gels, geqrf } from './least-squares.ts';
import { getrf, getri, getrs, matinv } from './linear-systems.ts';

export const SOLVER_BATCHES: readonly SolverRow[] = [
  ['?getrfBatched', 'sdcz', getrf, 'n &A[] lda &ipiv &info batchCount'],
  ['?getrsBatched', 'sdcz', getrs, 'trans n nrhs A[] lda ipiv &B[] ldb zero batchCount'],
  ['?getriBatched', 'sdcz', getri, 'n A[] lda ipiv &C[] ldc &info batchCount'],
  ['?matinvBatched', 'sdcz', matinv, 'n A[] lda &C[] ldc &info batchCount'],
  ['?geqrfBatched', 'sdcz', geqrf, 'm n &A[] lda &tau[] zero batchCount'],
  ['?gelsBatched', 'sdcz', gels, 'trans m n nrhs &A[] lda &B[] ldb zero &info batchCount'],
];
