// What the generic and the legacy entry points have in common, once they know where their operands are.

import { requireSizes } from '../common/failures.ts';
import type { LibraryMemory } from '../common/memory.ts';
import { isGiven, type Operand, type Scalar, shapeOf, transposed } from '../common/operands.ts';
import { pure, type Task } from '../common/tasks.ts';
import { isZero } from '../math/complex.ts';
import { type Matrix, opposite, type Transposition } from '../math/matrix.ts';
import { joined, mirroredSparse, occurring, type SparseMatrix, transposedSparse } from '../math/sparse.ts';
import { addSparseProduct, sparseProduct } from '../math/sparse-products.ts';
import { type SparseTriangle, solveSparse, triangleOf, zeroPivotOf } from '../math/sparse-solvers.ts';
import { scale } from '../math/vectors.ts';
import type { Analysis } from './glossary.ts';
import { readSparse } from './read.ts';
import type { Storage } from './storage.ts';

/** A dense operand, with its transposition done. */
export interface Dense {
  readonly operand: Operand;
  readonly conjugates?: boolean;
}

export const dense = (operand: Operand, how: Transposition = 'N'): Dense => ({
  operand: how === 'N' ? operand : transposed(operand),
  conjugates: how === 'C',
});

/** @param mask marks the rows that are needed. */
export function readDense(memory: LibraryMemory, { operand, conjugates }: Dense, mask?: Uint8Array): Matrix {
  const values = memory.read(mask?.includes(0) ? { ...operand, mask } : operand);
  return conjugates ? values.conjugated() : values;
}

export const sparseShape = ({ rows, columns }: Storage, how: Transposition): [number, number] =>
  how === 'N' ? [rows, columns] : [columns, rows];

const SYMMETRIES: Partial<Record<Storage['structure'], 'T' | 'C'>> = { symmetric: 'T', hermitian: 'C' };

function readWhole(memory: LibraryMemory, storage: Storage, how: Transposition): SparseMatrix {
  const [stored, symmetry] = [readSparse(memory, storage), SYMMETRIES[storage.structure]];
  return transposedSparse(symmetry ? mirroredSparse(stored, symmetry) : stored, how);
}

interface Scaled {
  readonly alpha: Scalar;
  readonly transA: Transposition;
}

/** c = alpha·op(a)·b + beta·c. A row of b that no entry meets is not read. */
export function multiply({ alpha, transA, beta }: Scaled & { beta: Scalar }, a: Storage, b: Dense, c: Operand): Task {
  const [[m, k], [depth, n]] = [sparseShape(a, transA), shapeOf(b.operand)];
  requireSizes(k === depth, shapeOf(c)[0] === m, shapeOf(c)[1] === n);
  return pure((memory) => {
    const [factor, sums] = [memory.scalar(alpha), memory.scaled(memory.scalar(beta), c)];
    if (!isZero(factor)) {
      const left = readWhole(memory, a, transA);
      addSparseProduct(factor, left, readDense(memory, b, occurring(left.column, k)), sums);
    }
    memory.write(c, sums);
  });
}

/** A pivot's place is that of its block, counted from the matrix's base. */
export function notePivot(info: Analysis | undefined, { block, base }: Storage, row: number | undefined): void {
  if (info) info.zeroPivot = row === undefined ? undefined : Math.floor(row / block.rows) + base;
}

export function readTriangle(memory: LibraryMemory, a: Storage, how: Transposition, info?: Analysis): SparseTriangle {
  const entries = transposedSparse(readSparse(memory, a), how);
  const triangle = triangleOf(entries, how === 'N' ? a.fill : opposite(a.fill), a.diag === 'unit');
  notePivot(info, a, zeroPivotOf(triangle));
  return triangle;
}

/** op(a)·x = alpha·b, for the triangle of a that its properties name. */
export function solve({ alpha, transA, info }: Scaled & { info?: Analysis }, a: Storage, b: Dense, x: Dense): Task {
  const [rows, columns] = shapeOf(b.operand);
  requireSizes(
    a.rows === a.columns,
    rows === a.rows,
    shapeOf(x.operand)[0] === rows,
    shapeOf(x.operand)[1] === columns,
  );
  const task: Task = (memory) => {
    const triangle = readTriangle(memory, a, transA, info);
    const solution = solveSparse(triangle, scale(memory.scalar(alpha), readDense(memory, b)));
    memory.write(x.operand, x.conjugates ? solution.conjugated() : solution);
  };
  return info ? task : pure(task);
}

/** A matrix, or a product of two, times a scalar. A stage that wants only the pattern has no scalar. */
export interface Summand {
  readonly factor?: Scalar;
  readonly matrices: readonly (readonly [Storage, Transposition])[];
}

/** Entries at one place stand for their sum. */
export function readSum(memory: LibraryMemory, summands: readonly Summand[]): SparseMatrix {
  const terms = summands.map(({ factor, matrices }) => {
    const factors = matrices.map(([one, how]) => readWhole(memory, factor ? one : { ...one, val: undefined }, how));
    const term = factors.reduce(sparseProduct);
    if (isGiven(factor)) scale(memory.scalar(factor), term.values);
    return term;
  });
  return terms.reduce(joined);
}
