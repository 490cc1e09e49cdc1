// The products, solves and factorisations of the legacy APIs, whose operands are bare arrays.

import { reject, requireSizes } from '../common/failures.ts';
import { matrix, matrixBefore, type Place, transposed, vector } from '../common/operands.ts';
import { runOnStream } from '../common/tasks.ts';
import { filterEntries, occurring, type SparseMatrix, sequence } from '../math/sparse.ts';
import { addSparseProduct } from '../math/sparse-products.ts';
import { type Boost, factorIncompleteCholesky, factorIncompleteLu } from '../math/sparse-solvers.ts';
import type { SparseArguments, SparseRoutine } from './glossary.ts';
import { factorIteratively, iterate } from './iterations.ts';
import { dense, multiply, notePivot, readDense, solve, sparseShape } from './operations.ts';
import { expandBlocks, readIndices, readPattern, readSparse, valuesOf } from './read.ts';
import { type Block, DEFAULT_PROPERTIES, type Format, SINGLE, type Storage } from './storage.ts';

export type Letter = 'A' | 'B' | 'C' | 'D';

function blockOf(args: SparseArguments, letter: Letter): Block {
  if (letter !== 'A' && letter !== 'C') return SINGLE;
  const side = args[`block${letter}`] ?? 1;
  const block = {
    rows: args[`blockRows${letter}`] ?? side,
    columns: args[`blockColumns${letter}`] ?? side,
    order: args.dir,
  };
  requireSizes(block.rows > 0, block.columns > 0);
  return block;
}

/** @param rows and `columns` count elements. */
export function legacyStorage(
  args: SparseArguments,
  letter: Letter,
  format: Format,
  rows: number,
  columns: number,
): Storage {
  const count = args[`nnz${letter}`];
  requireSizes(Math.min(rows, columns, count ?? 0) >= 0);
  return {
    ...(args[`descr${letter}`] ?? { ...DEFAULT_PROPERTIES, base: args.base ?? 0 }),
    ...{ format, rows, columns, count, block: blockOf(args, letter) },
    ...{ ptr: args[`ptr${letter}`], ind: args[`ind${letter}`], val: args[`val${letter}`] },
  };
}

/** A is square if the routine has no `n`. */
export function matrixA(args: SparseArguments, format: Format = 'csr'): Storage {
  const { m, n = m } = args;
  const { rows, columns } = blockOf(args, 'A');
  return legacyStorage(args, 'A', format, m * rows, n * columns);
}

export const mv =
  (format: Format): SparseRoutine =>
  (args) => {
    const a = matrixA(args, format);
    const [rows, columns] = sparseShape(a, args.transA);
    return multiply(args, a, dense(vector(args.x, columns)), vector(args.y, rows));
  };

export const mm: SparseRoutine = (args) => {
  const { transA, transB = 'N', nrhs, B, ldb, C, ldc } = args;
  const a = matrixA(args);
  const [rows, depth] = sparseShape(a, transA);
  return multiply(args, a, dense(matrixBefore(transB, B, depth, nrhs, ldb), transB), matrix(C, rows, nrhs, ldc));
};

/** y = alpha·op(A)·x + beta·y, for a dense A and a sparse x. Its transpose has the sparse factor on the left. */
export const gemvi: SparseRoutine = (args) => {
  const { transA, m, n, A, lda, y } = args;
  const [rows, columns] = transA === 'N' ? [m, n] : [n, m];
  const { operand, conjugates } = dense(matrix(A, m, n, lda), transA);
  const x = legacyStorage(args, 'B', 'vector', 1, columns);
  return multiply(
    { ...args, transA: 'N' },
    x,
    { operand: transposed(operand), conjugates },
    transposed(vector(y, rows)),
  );
};

/** C = alpha·op(A)·op(B) + beta·C, for a dense A and a sparse B, likewise. */
export const gemmi: SparseRoutine = (args, api) => {
  const { transA, transB, m, n, k, A, lda, C, ldc } = args;
  if (transB === 'C') api.refuse('conjugates its sparse matrix, which is not supported');
  const b = transB === 'N' ? legacyStorage(args, 'B', 'csr', k, n) : legacyStorage(args, 'B', 'csr', n, k);
  const { operand, conjugates } = dense(matrixBefore(transA, A, m, k, lda), transA);
  const how = transB === 'N' ? 'T' : 'N';
  return multiply(
    { ...args, transA: how },
    b,
    { operand: transposed(operand), conjugates },
    transposed(matrix(C, m, n, ldc)),
  );
};

/** A product for only the rows of blocks that a mask lists. Each row has its own start and end. */
export const bsrxmv: SparseRoutine = (args, api) => {
  const { transA, m, n, nnzA = 0, maskSize, alpha, beta } = args;
  if (transA !== 'N') api.refuse('transposes its matrix, which is not supported');
  const a = matrixA(args);
  const { base, block } = a;
  return (memory) => {
    const read = (place: Place | undefined, length: number, noun: string, count: number): Int32Array =>
      readIndices(memory, vector(place as Place, length), { noun, base, count });
    const lines = read(args.mask, maskSize, 'row', m);
    const [starts, ends] = [a.ptr, args.ends].map((place) => read(place, m, 'row offset', nnzA + 1));
    const lineOf = new Int32Array(nnzA).fill(-1);
    for (const line of lines) lineOf.fill(line, starts[line], ends[line]);
    const pattern = { ...expandBlocks(a, lineOf, read(a.ind, nnzA, 'column', n)), first: 0 };
    const used = filterEntries({ ...pattern, values: memory.read(valuesOf(a, pattern)) }, (k) => pattern.row[k] >= 0);
    const isListed = occurring(lines, m);
    const y = {
      ...vector(args.y, a.rows),
      mask: Uint8Array.from(sequence(a.rows), (i) => isListed[Math.floor(i / block.rows)]),
    };
    const sums = memory.scaled(memory.scalar(beta), y);
    const x = readDense(memory, dense(vector(args.x, a.columns)), occurring(used.column, a.columns));
    addSparseProduct(memory.scalar(alpha), used, x, sums);
    memory.write(y, sums);
  };
};

export const sv: SparseRoutine = (args) => {
  const a = matrixA(args);
  return solve(args, a, dense(vector(args.x, a.rows)), dense(vector(args.y, a.rows)));
};

export const itsv: SparseRoutine = (args, api) =>
  iterate(api, args, matrixA(args), vector(args.x, args.m), vector(args.y, args.m));

/** op(A)·op(X) = alpha·op(B). The solution replaces B, unless there is an X. */
export const sm: SparseRoutine = (args) => {
  const { transB, nrhs, B, ldb, X, ldx } = args;
  const a = matrixA(args);
  const side = (place: Place, leading: number) => dense(matrixBefore(transB, place, a.rows, nrhs, leading), transB);
  return solve(args, a, side(B, ldb), X ? side(X, ldx) : side(B, ldb));
};

/** Finds the first row that has no entry on the diagonal. */
export const analysis: SparseRoutine = (args) => {
  const a = matrixA(args);
  return (memory) => {
    const { row, column } = readPattern(memory, a);
    const onDiagonal = row.filter((i, k) => i === column[k]);
    const missing = a.diag === 'unit' ? -1 : occurring(onDiagonal, a.rows).indexOf(0);
    notePivot(args.info, a, missing < 0 ? undefined : missing);
  };
};

const factorization =
  (factor: (a: SparseMatrix, boost?: Boost) => number | undefined): SparseRoutine =>
  (args) => {
    const [a, { boost }] = [matrixA(args), args.info];
    return (memory) => {
      const entries = readSparse(memory, a);
      const given = boost && { tolerance: memory.scalar(boost.tolerance).re, value: memory.scalar(boost.value) };
      notePivot(args.info, a, factor(entries, given));
      memory.write(valuesOf(a, entries), entries.values);
    };
  };

export const ilu0 = factorization(factorIncompleteLu);
export const ic0 = factorization(factorIncompleteCholesky);

export const itilu0: SparseRoutine = (args, api) => factorIteratively(api, args, matrixA(args));

export const numericBoost: SparseRoutine = ({ info, boosts, tolerance, boost }) => {
  info.boost = boosts ? { tolerance, value: boost } : undefined;
};

/** The host waits in either pointer mode, since the status tells too. */
export const zeroPivot: SparseRoutine = function* ({ handle, info, position }, api) {
  yield* runOnStream(api, handle.stream, (memory) => memory.writeNumbers(position, [info.zeroPivot ?? -1]), true);
  if (info.zeroPivot !== undefined) reject('zeroPivot');
};
