/*
 * The legacy routines that make one matrix of others: conversions, sums, products and sorts. A stage that only counts has
 * the same routine as the one that follows it, since its prototype says which arrays there are and which are outputs.
 */

import type { LibraryMemory } from '../common/memory.ts';
import { advanced, isGiven, matrix, type Place, vector } from '../common/operands.ts';
import { pure } from '../common/tasks.ts';
import type { Transposition } from '../math/matrix.ts';
import {
  flipped,
  fromDense,
  groupBy,
  picked,
  type SparseMatrix,
  sequence,
  sortByRows,
  toDense,
} from '../math/sparse.ts';
import { type SparseArguments, type SparseRoutine, workspaceSize } from './glossary.ts';
import { type Letter, legacyStorage, matrixA } from './legacy.ts';
import { readSum, type Summand } from './operations.ts';
import { readIndices, readOffsets, readPattern, readSparse } from './read.ts';
import { ANY_LENGTH, type Format, type Storage } from './storage.ts';
import { writeSparse } from './write.ts';

function writeResult(
  memory: LibraryMemory,
  { total }: SparseArguments,
  c: Storage,
  entries: SparseMatrix,
  sums = false,
): void {
  const count = writeSparse(memory, c, entries, sums);
  if (isGiven(total)) memory.writeNumbers(total, [count]);
}

export const convert =
  (from: Format, to: Format): SparseRoutine =>
  (args) => {
    const withoutValues = args.action === false && { val: undefined };
    const a = { ...matrixA(args, from), ...withoutValues };
    const c = { ...legacyStorage(args, 'C', to, a.rows, a.columns), ...withoutValues };
    return pure((memory) => writeResult(memory, args, c, readSparse(memory, a)));
  };

/** These two are not told how many columns there are. */
export const csr2ell: SparseRoutine = (args) => {
  const [a, c] = [
    legacyStorage(args, 'A', 'csr', args.m, ANY_LENGTH),
    legacyStorage(args, 'C', 'ell', args.m, ANY_LENGTH),
  ];
  return (memory) => void writeSparse(memory, c, readSparse(memory, a));
};

export const ellWidth: SparseRoutine = (args) => {
  const a = matrixA(args);
  return (memory) => {
    const lengths = new Int32Array(a.rows);
    for (const row of readOffsets(memory, a, a.rows).lineOf) lengths[row]++;
    memory.writeNumbers(args.total as Place, [lengths.reduce((most, length) => Math.max(most, length), 0)]);
  };
};

export const toDenseFrom =
  (format: Format): SparseRoutine =>
  (args) => {
    const [a, b] = [matrixA(args, format), matrix(args.B, args.m, args.n, args.ldb)];
    return pure((memory) => memory.write(b, toDense(readSparse(memory, a))));
  };

export const fromDenseTo =
  (format: Format): SparseRoutine =>
  (args) => {
    const { m, n, A, lda, counts } = args;
    const [a, c] = [matrix(A, m, n, lda), legacyStorage(args, 'C', format, m, n)];
    return pure((memory) => {
      memory.read(vector(counts as Place, format === 'csc' ? n : m));
      writeSparse(memory, c, fromDense(memory.read(a)));
    });
  };

/** Counts a dense matrix's elements other than zero, in each row or column and in all. */
export const countNonzeros: SparseRoutine = ({ dir, m, n, A, lda, counts, total }) => {
  const a = matrix(A, m, n, lda);
  return pure((memory) => {
    const { row, column } = fromDense(memory.read(a));
    const each = new Int32Array(dir === 'row' ? m : n);
    for (const line of dir === 'row' ? row : column) each[line]++;
    memory.writeNumbers(counts as Place, each);
    if (isGiven(total)) memory.writeNumbers(total, [row.length]);
  });
};

const based = (indices: Int32Array, base: number): Int32Array => indices.map((index) => index + base);

/** These two convert only the rows, from `ptrA` to `ptrC`. */
export const csr2coo: SparseRoutine = (args) => {
  const a = matrixA(args);
  return (memory) => memory.writeNumbers(args.ptrC as Place, based(readOffsets(memory, a, a.rows).lineOf, a.base));
};

export const coo2csr: SparseRoutine = (args) => {
  const { ptr, count = 0, base, rows } = matrixA(args, 'coo');
  return (memory) => {
    const row = readIndices(memory, vector(ptr as Place, count), { noun: 'row', base, count: rows });
    memory.writeNumbers(args.ptrC as Place, based(groupBy(row, rows).starts, base));
  };
};

export const identityPermutation: SparseRoutine = ({ n, perm }, api) => {
  api.require(n >= 0);
  return (memory) => memory.writeNumbers(perm, sequence(n));
};

/** Sorts a matrix's indices in place, and `perm` with them. COO's sorts are not told the base, so they allow both. */
export const sort =
  (format: Format, by: 'row' | 'column'): SparseRoutine =>
  (args) => {
    const spare = format === 'coo' ? 1 : 0;
    const a = legacyStorage(args, 'A', format, args.m + spare, args.n + spare);
    return pure((memory) => {
      const pattern = readPattern(memory, a);
      const { order } = sortByRows(by === 'row' ? pattern : flipped(pattern));
      const put = (place: Place | undefined, indices: Int32Array): void =>
        memory.writeNumbers(advanced(place as Place, pattern.first), based(picked(indices, order), a.base));
      put(a.ind, format === 'csc' ? pattern.row : pattern.column);
      if (format === 'coo') put(a.ptr, pattern.row);
      const perm = vector(advanced(args.perm, pattern.first), order.length);
      if (isGiven(args.perm)) memory.write(perm, memory.read(perm).pick(order));
    });
  };

/** C = alpha·A + beta·B */
export const geam: SparseRoutine = (args) => {
  const [a, b, c] = (['A', 'B', 'C'] as const).map((letter) => legacyStorage(args, letter, 'csr', args.m, args.n));
  const summands: Summand[] = [
    { factor: args.alpha, matrices: [[a, 'N']] },
    { factor: args.beta, matrices: [[b, 'N']] },
  ];
  return pure((memory) => writeResult(memory, args, c, readSum(memory, summands), true));
};

/** The stage that counts has no scalars, and learns from this one which terms there are. */
export const gemmWorkspace: SparseRoutine = (args, api) => {
  args.info.terms = { hasProduct: isGiven(args.alpha), hasAddend: isGiven(args.beta) };
  return workspaceSize(args, api);
};

/** C = alpha·op(A)·op(B) + beta·D */
export const gemm: SparseRoutine = (args, api) => {
  const { transA = 'N', transB = 'N', m, n, k, alpha, beta, info } = args;
  const { hasProduct, hasAddend } = info.terms ?? api.reject('cudaErrorInvalidValue');
  api.require(hasProduct || hasAddend);
  const stored = (letter: Letter, rows: number, columns: number, how: Transposition = 'N') =>
    [
      how === 'N'
        ? legacyStorage(args, letter, 'csr', rows, columns)
        : legacyStorage(args, letter, 'csr', columns, rows),
      how,
    ] as const;
  const summands: Summand[] = [
    ...(hasProduct ? [{ factor: alpha, matrices: [stored('A', m, k, transA), stored('B', k, n, transB)] }] : []),
    ...(hasAddend ? [{ factor: beta, matrices: [stored('D', m, n)] }] : []),
  ];
  const [c] = stored('C', m, n);
  return (memory) => writeResult(memory, args, c, readSum(memory, summands), true);
};
