// Setting and getting vectors and matrices. They copy in either direction, as `cudaMemcpy2D` and its `Async` form do.

import type { Blocking } from '../../../sim/index.ts';
import type { ApiCall } from '../../api/call.ts';
import { ADDRESS, CONST_ADDRESS, INT, type ValuesOf } from '../../table/c-types.ts';
import { call, type Entries } from '../../table/entry.ts';
import { copy, planeAt } from '../../transfers.ts';
import { STREAM } from '../../types/common.ts';

const VECTORS = { n: INT, elemSize: INT, x: CONST_ADDRESS, incx: INT, y: ADDRESS, incy: INT };
const MATRICES = { rows: INT, cols: INT, elemSize: INT, A: CONST_ADDRESS, lda: INT, B: ADDRESS, ldb: INT };

function copyMatrix(api: ApiCall, args: ValuesOf<typeof MATRICES> & { stream?: bigint }): Blocking {
  const { rows, cols, elemSize, A, lda, B, ldb, stream } = args;
  api.require(Math.min(rows, cols) >= 0 && Math.min(elemSize, lda, ldb) > 0);
  const [to, from] = [planeAt(B, ldb * elemSize, cols), planeAt(A, lda * elemSize, cols)];
  const extent = { width: rows * elemSize, height: cols, depth: 1 };
  return copy(api, { to, from, extent, kind: 'cudaMemcpyDefault' }, stream);
}

const copyVector = (api: ApiCall, { n, x, incx, y, incy, ...rest }: ValuesOf<typeof VECTORS>): Blocking =>
  copyMatrix(api, { ...rest, rows: 1, cols: n, A: x, lda: incx, B: y, ldb: incy });

/** @param symbolOf joins the words of a call's name. */
export function transferCalls(symbolOf: (...words: string[]) => string): Entries {
  const entries = ['set', 'get'].flatMap((verb) => [
    [symbolOf(verb, 'vector'), call(VECTORS, copyVector)],
    [symbolOf(verb, 'matrix'), call(MATRICES, copyMatrix)],
    [symbolOf(verb, 'vector', 'async'), call({ ...VECTORS, stream: STREAM }, copyVector)],
    [symbolOf(verb, 'matrix', 'async'), call({ ...MATRICES, stream: STREAM }, copyMatrix)],
  ]);
  return Object.fromEntries(entries);
}
