/*
 * The parameters of the sparse routines. A legacy routine's sparse matrix A has `m` rows and `n` columns, of blocks if it
 * has any, and its arrays are `valA`, `ptrA` and `indA`. A dense matrix beside it has `nrhs` columns.
 */

import { ADDRESS, FLOAT, INT, pointerTo, SIZE } from '../../table/c-types.ts';
import type { Element } from '../common/elements.ts';
import { type Context, Kind } from '../common/objects.ts';
import type { Scalar } from '../common/operands.ts';
import type { Routine, Row } from '../common/prototypes.ts';
import {
  type ArgumentsOf,
  array,
  hostResult,
  hostScalar,
  nullable,
  optional,
  result,
  scalar,
  type Term,
} from '../common/terms.ts';
import type { Transposition } from '../math/matrix.ts';
import type { SparseMatrix } from '../math/sparse.ts';
import type { DenseMatrix, DenseVector, SparseDescriptor } from './descriptors.ts';
import { DEFAULT_PROPERTIES, type Properties } from './storage.ts';

/** What one stage of a routine leaves for the next. */
export interface Analysis {
  zeroPivot?: number;
  boost?: { readonly tolerance: Scalar; readonly value: Scalar };
  /** Which terms a sum of a product and a matrix has. */
  terms?: { readonly hasProduct: boolean; readonly hasAddend: boolean };
  product?: SparseMatrix;
}

export const ANALYSES = new Kind<Analysis>("a sparse routine's analysis");
export const PROPERTIES = new Kind<Properties>('a matrix descriptor', DEFAULT_PROPERTIES);

/** What each vendor has types of its own for. */
export interface SparseTypes {
  readonly handle: Term<Context>;
  readonly transA: Term<Transposition>;
  readonly dir: Term<'row' | 'column'>;
  readonly base: Term<number>;
  /** Whether a conversion copies values as well as the pattern. */
  readonly action: Term<boolean>;
  readonly computeType: Term<Element>;
  readonly descrA: Term<Properties>;
  readonly info: Term<Analysis>;
  readonly spA: Term<SparseDescriptor>;
  readonly spVec: Term<SparseDescriptor>;
  readonly dnA: Term<DenseMatrix>;
  readonly vecX: Term<DenseVector>;
}

/** A scalar of a generic routine that has no compute type. It has the type of y's values. */
const VECTOR_SCALAR: Term<Scalar> = {
  ...scalar(),
  decode: (raw, site, form) =>
    scalar().decode(raw, site, { ...form, element: (site.argument('vecY') as DenseVector).valType }),
};

export function sparseGlossary(types: SparseTypes) {
  const { transA, spA, dnA, vecX } = types;
  const [descr, count, values, indices] = [
    nullable(types.descrA),
    optional(INT),
    optional(array()),
    optional(array('int')),
  ];
  return {
    ...types,
    ...{ transB: transA, m: INT, n: INT, k: INT, nrhs: INT, alpha: scalar(), beta: scalar(), c: scalar(), s: scalar() },
    ...{ descrA: descr, nnzA: count, valA: values, ptrA: indices, indA: indices },
    ...{ descrB: descr, nnzB: count, valB: values, ptrB: indices, indB: indices },
    ...{ descrC: descr, nnzC: count, valC: values, ptrC: indices, indC: indices },
    ...{ descrD: descr, nnzD: count, valD: values, ptrD: indices, indD: indices },
    ...{
      blockA: count,
      blockRowsA: count,
      blockColumnsA: count,
      blockC: count,
      blockRowsC: count,
      blockColumnsC: count,
    },
    ...{ maskSize: INT, mask: array('int'), ends: array('int'), counts: indices, perm: array('int') },
    ...{
      A: array(),
      B: array(),
      C: array(),
      X: values,
      x: array(),
      y: array(),
      lda: INT,
      ldb: INT,
      ldc: INT,
      ldx: INT,
    },
    ...{ result: result(), total: optional(result('int')), position: result('int') },
    ...{ spB: spA, spC: spA, spD: spA, dnB: dnA, dnC: dnA, vecY: vecX },
    vectorScalar: VECTOR_SCALAR,
    ...{ boosts: INT, tolerance: scalar('real'), boost: scalar() },
    ...{
      options: INT,
      limit: INT,
      size: SIZE,
      iterations: pointerTo(INT),
      goal: hostScalar('real'),
      history: hostResult('real'),
    },
    // The five diagonals of a batch of banded systems, from the lowest.
    ...{ ds: values, dl: array(), d: array(), du: array(), dw: values, systems: INT, spacing: count },
    // No routine uses a workspace, and there is one algorithm.
    ...{ buffer: ADDRESS, secondBuffer: ADDRESS, thirdBuffer: ADDRESS, fraction: FLOAT, algo: INT },
    ...{ bytes: optional(pointerTo(SIZE)), intBytes: optional(pointerTo(INT)) },
    ...{ secondBytes: optional(pointerTo(SIZE)), thirdBytes: optional(pointerTo(SIZE)) },
  };
}

export type SparseArguments = ArgumentsOf<ReturnType<typeof sparseGlossary>>;
export type SparseRoutine = Routine<SparseArguments>;
export type SparseRow = Row<SparseArguments>;

/** A null buffer often asks for the size, so the one that a program allocates must not be empty. */
const WORKSPACE = 256;

export const workspaceSize: SparseRoutine = ({ bytes, intBytes, secondBytes, thirdBytes }, api) => {
  for (const size of [bytes, intBytes, secondBytes, thirdBytes]) if (size) api.storeIfWanted(size, WORKSPACE);
};

/** For a stage that only makes a later one faster. Its handles are still checked. */
export const preparation: SparseRoutine = () => {};
