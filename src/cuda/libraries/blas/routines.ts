// The BLAS routines, which have the same names and prototypes for every vendor. See common/prototypes.ts for the notation.

import type { BlasRow } from './glossary.ts';
import { amax, amin, asum, axpy, copy, dotProduct, nrm2, rot, rotg, scal, swap } from './level1.ts';
import { gbmv, gemv, ger, symv, syr, trmv, trsv } from './level2.ts';
import { dgmm, geam, gemm, symm, syrk, trmm, trsm } from './level3.ts';

export const ROTG: BlasRow = ['?rotg', 'sdcz', rotg, '&first &second &cosine &sine'];

export const ROUTINES: readonly BlasRow[] = [
  ['?axpy', 'sdcz', axpy, 'n alpha x incx &y incy'],
  ['?scal', 'sdcz', scal, 'n alpha &x incx'],
  ['?#scal', 'cz', scal, 'n alpha:realScalar &x incx'],
  ['?copy', 'sdcz', copy, 'n x incx &y incy'],
  ['?swap', 'sdcz', swap, 'n &x incx &y incy'],
  ['?rot', 'sdcz', rot, 'n &x incx &y incy c s'],
  ['?#rot', 'cz', rot, 'n &x incx &y incy c s:realScalar'],
  ['?dot', 'sd', dotProduct('T'), 'n x incx y incy &result'],
  ['?dotu', 'cz', dotProduct('T'), 'n x incx y incy &result'],
  ['?dotc', 'cz', dotProduct('C'), 'n x incx y incy &result'],
  ['?nrm2', 'sd', nrm2, 'n x incx &result'],
  ['#?nrm2', 'cz', nrm2, 'n x incx &result:realResult'],
  ['?asum', 'sd', asum, 'n x incx &result'],
  ['#?asum', 'cz', asum, 'n x incx &result:realResult'],
  ['i?amax', 'sdcz', amax, 'n x incx &result:indexResult'],
  ['i?amin', 'sdcz', amin, 'n x incx &result:indexResult'],

  ['?gemv', 'sdcz', gemv, 'trans m n alpha A lda x incx beta &y incy'],
  ['?gbmv', 'sdcz', gbmv, 'trans m n kl ku alpha A lda x incx beta &y incy'],
  ['?symv', 'sdcz', symv('T'), 'uplo n alpha A lda x incx beta &y incy'],
  ['?hemv', 'cz', symv('C'), 'uplo n alpha A lda x incx beta &y incy'],
  ['?sbmv', 'sd', symv('T'), 'uplo n reach alpha A lda x incx beta &y incy'],
  ['?hbmv', 'cz', symv('C'), 'uplo n reach alpha A lda x incx beta &y incy'],
  ['?spmv', 'sd', symv('T'), 'uplo n alpha AP x incx beta &y incy'],
  ['?hpmv', 'cz', symv('C'), 'uplo n alpha AP x incx beta &y incy'],
  ['?trmv', 'sdcz', trmv, 'uplo trans diag n A lda &x incx'],
  ['?tbmv', 'sdcz', trmv, 'uplo trans diag n reach A lda &x incx'],
  ['?tpmv', 'sdcz', trmv, 'uplo trans diag n AP &x incx'],
  ['?trsv', 'sdcz', trsv, 'uplo trans diag n A lda &x incx'],
  ['?tbsv', 'sdcz', trsv, 'uplo trans diag n reach A lda &x incx'],
  ['?tpsv', 'sdcz', trsv, 'uplo trans diag n AP &x incx'],
  ['?ger', 'sd', ger('T'), 'm n alpha x incx y incy &A lda'],
  ['?geru', 'cz', ger('T'), 'm n alpha x incx y incy &A lda'],
  ['?gerc', 'cz', ger('C'), 'm n alpha x incx y incy &A lda'],
  ['?syr', 'sdcz', syr('T', 1), 'uplo n alpha x incx &A lda'],
  ['?her', 'cz', syr('C', 1), 'uplo n alpha:realScalar x incx &A lda'],
  ['?spr', 'sd', syr('T', 1), 'uplo n alpha x incx &AP'],
  ['?hpr', 'cz', syr('C', 1), 'uplo n alpha:realScalar x incx &AP'],
  ['?syr2', 'sdcz', syr('T', 2), 'uplo n alpha x incx y incy &A lda'],
  ['?her2', 'cz', syr('C', 2), 'uplo n alpha x incx y incy &A lda'],
  ['?spr2', 'sd', syr('T', 2), 'uplo n alpha x incx y incy &AP'],
  ['?hpr2', 'cz', syr('C', 2), 'uplo n alpha x incx y incy &AP'],

  ['?gemm', 'hsdcz', gemm, 'transA transB m n k alpha A lda B ldb beta &C ldc'],
  ['?symm', 'sdcz', symm('T'), 'side uplo m n alpha A lda B ldb beta &C ldc'],
  ['?hemm', 'cz', symm('C'), 'side uplo m n alpha A lda B ldb beta &C ldc'],
  ['?syrk', 'sdcz', syrk('T', 'AA'), 'uplo trans n k alpha A lda beta &C ldc'],
  ['?herk', 'cz', syrk('C', 'AA'), 'uplo trans n k alpha:realScalar A lda beta:realScalar &C ldc'],
  ['?syrkx', 'sdcz', syrk('T', 'AB'), 'uplo trans n k alpha A lda B ldb beta &C ldc'],
  ['?herkx', 'cz', syrk('C', 'AB'), 'uplo trans n k alpha A lda B ldb beta:realScalar &C ldc'],
  ['?syr2k', 'sdcz', syrk('T', 'AB', 'BA'), 'uplo trans n k alpha A lda B ldb beta &C ldc'],
  ['?her2k', 'cz', syrk('C', 'AB', 'BA'), 'uplo trans n k alpha A lda B ldb beta:realScalar &C ldc'],
  ['?trmm', 'sdcz', trmm, 'side uplo trans diag m n alpha A lda B ldb &C ldc'],
  ['?trsm', 'sdcz', trsm, 'side uplo trans diag m n alpha A lda &B ldb'],
  ['?geam', 'sdcz', geam, 'transA transB m n alpha A lda beta B ldb &C ldc'],
  ['?dgmm', 'sdcz', dgmm, 'side m n A lda x incx &C ldc'],
];

/** An array, and after it its type and its leading dimension or increment, where it has them. */
const ARRAY = /\b(AP|[A-Dxy])\b((?: \w+Type)?(?: (?:ld|inc)\w)?)/g;

const withCount = (prototype: string): string => prototype.replace(/( &result.*| computeType.*)?$/, ' batchCount$1');

/** The form of a routine for a batch whose members are given by arrays of pointers. */
export const batched = (name: string, [, precisions, routine, prototype]: BlasRow): BlasRow => [
  name,
  precisions,
  routine,
  withCount(prototype.replace(ARRAY, '$1[]$2')),
];

/** The form for a batch whose members are evenly spaced. */
export const strided = (name: string, [, precisions, routine, prototype]: BlasRow): BlasRow => [
  name,
  precisions,
  routine,
  withCount(prototype.replace(ARRAY, '$1$2 $1Stride')),
];

export const routineNamed = (name: string): BlasRow => ROUTINES.find((row) => row[0] === name) as BlasRow;
