// The parameters of the BLAS routines, by their names in the reference BLAS.

import { type CType, INT, LONG_LONG } from '../../table/c-types.ts';
import type { Element } from '../common/elements.ts';
import { type Context, contexts } from '../common/objects.ts';
import type { Routine, Row } from '../common/prototypes.ts';
import { type ArgumentsOf, array, optional, result, scalar, type Term } from '../common/terms.ts';
import type { Fill, Transposition } from '../math/matrix.ts';

export const BLAS_CONTEXTS = contexts('a BLAS handle');

/** What each vendor has types of its own for. */
export interface BlasTypes {
  readonly handle: Term<Context>;
  readonly trans: Term<Transposition>;
  readonly uplo: Term<Fill>;
  readonly side: Term<'left' | 'right'>;
  readonly diag: Term<'unit' | 'stored'>;
  readonly dataType: Term<Element>;
  /** That of the scalars. Sums are never less precise than it asks. */
  readonly computeType: Term<Element>;
  readonly algo: CType;
}

export function blasGlossary(types: BlasTypes) {
  const { trans, dataType } = types;
  return {
    ...types,
    ...{ transA: trans, transB: trans, m: INT, n: INT, k: INT, kl: INT, ku: INT, batchCount: INT },
    ...{ alpha: scalar(), beta: scalar(), c: scalar('real'), s: scalar(), realScalar: scalar('real') },
    ...{ x: array(), y: array(), A: array(), B: array(), C: array(), D: optional(array()) },
    ...{ incx: INT, incy: INT, lda: INT, ldb: INT, ldc: INT, ldd: INT },
    /** A triangle in packed storage takes the place of A. */
    AP: optional(array()),
    /** The number of diagonals beside the main one, for a triangle in band storage. */
    reach: optional(INT),
    ...{ xStride: LONG_LONG, yStride: LONG_LONG, AStride: LONG_LONG, APStride: LONG_LONG },
    ...{ BStride: LONG_LONG, CStride: LONG_LONG, DStride: LONG_LONG },
    ...{ xType: dataType, yType: dataType, AType: dataType, BType: dataType, CType: dataType, DType: dataType },
    ...{ alphaType: dataType, resultType: dataType, executionType: dataType },
    ...{ result: result(), realResult: result('real'), indexResult: result('int') },
    ...{ first: result(), second: result(), cosine: result('real'), sine: result() },
    ...{ solutionIndex: INT, flags: INT },
  };
}

export type BlasArguments = ArgumentsOf<ReturnType<typeof blasGlossary>>;
export type BlasRoutine = Routine<BlasArguments>;
export type BlasRow = Row<BlasArguments>;
