// The routines of the generic APIs, whose operands are descriptors.

import { requireSizes } from '../common/failures.ts';
import { isGiven, shapeOf } from '../common/operands.ts';
import { forEachMember, pure, runOnStream, type Task } from '../common/tasks.ts';
import { isZero } from '../math/complex.ts';
import { fromDense, toDense } from '../math/sparse.ts';
import { addSampledProduct } from '../math/sparse-products.ts';
import { matrixOf, storageOf, vectorOf } from './descriptors.ts';
import { type SparseArguments, type SparseRoutine, workspaceSize } from './glossary.ts';
import { iterate } from './iterations.ts';
import { dense, multiply, readDense, readSum, type Summand, solve, sparseShape } from './operations.ts';
import { readPattern, readSparse, valuesOf } from './read.ts';
import { type Part, writing } from './storage.ts';
import { writeSparse } from './write.ts';

/** An input that is no batch serves for every member. */
function forBatch(output: { batchCount: number }, inputs: readonly { batchCount: number }[], task: Task): Task {
  requireSizes(inputs.every(({ batchCount }) => batchCount === 1 || batchCount === output.batchCount));
  return forEachMember(output.batchCount, task);
}

export const spmv: SparseRoutine = (args) =>
  multiply(args, storageOf(args.spA), dense(vectorOf(args.vecX)), vectorOf(args.vecY));

export const spmm: SparseRoutine = (args) => {
  const { spA, dnB, dnC, transB } = args;
  return forBatch(dnC, [spA, dnB], multiply(args, storageOf(spA), dense(matrixOf(dnB), transB), matrixOf(dnC)));
};

/** These solves cannot be asked for a zero pivot, so they note none. */
const scalingOf = ({ alpha, transA }: SparseArguments) => ({ alpha, transA });

export const spsv: SparseRoutine = (args) =>
  solve(scalingOf(args), storageOf(args.spA), dense(vectorOf(args.vecX)), dense(vectorOf(args.vecY)));

export const spsm: SparseRoutine = (args) =>
  solve(scalingOf(args), storageOf(args.spA), dense(matrixOf(args.dnB), args.transB), dense(matrixOf(args.dnC)));

export const spitsv: SparseRoutine = (args, api) =>
  iterate(api, args, storageOf(args.spA), vectorOf(args.vecX), vectorOf(args.vecY));

/** C = alpha·op(A)·op(B) + beta·C, at the entries that C has. */
export const sddmm: SparseRoutine = ({ transA, transB, alpha, dnA, dnB, beta, spC }, api) => {
  const [a, b, c] = [dense(matrixOf(dnA), transA), dense(matrixOf(dnB), transB), storageOf(spC)];
  const [[m, k], [depth, n]] = [shapeOf(a.operand), shapeOf(b.operand)];
  requireSizes(k === depth, m === c.rows, n === c.columns);
  if (c.format.endsWith('ell')) api.refuse('writes a matrix in an ELL format, which is not supported');
  return forBatch(
    spC,
    [dnA, dnB],
    pure((memory) => {
      const [factor, pattern] = [memory.scalar(alpha), readPattern(memory, c)];
      const values = memory.scaled(memory.scalar(beta), valuesOf(c, pattern));
      if (!isZero(factor))
        addSampledProduct(factor, readDense(memory, a), readDense(memory, b), { ...pattern, values });
      memory.write(valuesOf(c, pattern), values);
    }),
  );
};

export const sparseToDense: SparseRoutine = ({ spA, dnB }) => {
  const [a, b] = [storageOf(spA), matrixOf(dnB)];
  requireSizes(a.rows === dnB.rows, a.columns === dnB.cols);
  return pure((memory) => memory.write(b, toDense(readSparse(memory, a))));
};

/** The first stage finds the count of entries, for which the host waits, and writes any offsets. */
export const denseToSparse =
  (isFirstStage: boolean): SparseRoutine =>
  ({ handle, dnA, spB }, api) => {
    const [a, b] = [matrixOf(dnA), storageOf(spB)];
    requireSizes(b.rows === dnA.rows, b.columns === dnA.cols);
    const parts: Part[] = !isFirstStage ? ['ptr', 'ind', 'val'] : b.format === 'coo' ? [] : ['ptr'];
    const task: Task = (memory) => {
      spB.nnz = writeSparse(memory, writing(b, ...parts), fromDense(memory.read(a)));
    };
    return runOnStream(api, handle.stream, task, isFirstStage);
  };

function productOf({ transA, transB, alpha, spA, spB, spC }: SparseArguments, wantsValues: boolean): Summand {
  const [a, b] = [storageOf(spA), storageOf(spB)];
  const [[m, k], [depth, n]] = [sparseShape(a, transA), sparseShape(b, transB)];
  requireSizes(k === depth, m === storageOf(spC).rows, n === storageOf(spC).columns);
  return {
    factor: wantsValues ? alpha : undefined,
    matrices: [
      [a, transA],
      [b, transB],
    ],
  };
}

/**
 * A stage of C = alpha·op(A)·op(B) + beta·D that writes some of C's arrays. One that writes only offsets, or nothing,
 * finds C's count. In rocSPARSE a null scalar leaves its term out. In cuSPARSE, D is C.
 */
export const spgemm =
  (...parts: Part[]): SparseRoutine =>
  (args, api) => {
    const { handle, alpha, beta, spC, spD } = args;
    const [c, wantsValues] = [storageOf(spC), parts.includes('val')];
    const addend: Summand = { factor: wantsValues ? beta : undefined, matrices: [[storageOf(spD ?? spC), 'N']] };
    const product = !spD || isGiven(alpha) ? [productOf(args, wantsValues)] : [];
    api.require(product.length > 0 || isGiven(beta));
    const task: Task = (memory) => {
      const adds = spD ? isGiven(beta) : wantsValues && !isZero(memory.scalar(beta));
      const sum = readSum(memory, adds ? [...product, addend] : product);
      spC.nnz = writeSparse(memory, writing(c, ...parts), sum, true);
    };
    return runOnStream(
      api,
      handle.stream,
      task,
      parts.every((part) => part === 'ptr'),
    );
  };

/** cuSPARSE works a product out before C has arrays, and copies it there later. */
export const spgemmCompute: SparseRoutine = (args, api) => {
  const { handle, beta, spC, info, buffer } = args;
  if (buffer === 0n) return workspaceSize(args, api);
  const [product, c] = [productOf(args, true), writing(storageOf(spC))];
  const task: Task = (memory) => {
    if (!isZero(memory.scalar(beta))) api.refuse('is given a beta other than 0, which is not supported');
    info.product = readSum(memory, [product]);
    spC.nnz = writeSparse(memory, c, info.product);
  };
  return runOnStream(api, handle.stream, task, true);
};

export const spgemmCopy: SparseRoutine = ({ spC, info: { product } }, api) => {
  const c = writing(storageOf(spC), 'ptr', 'ind', 'val');
  return product ? (memory) => void writeSparse(memory, c, product) : api.reject('cudaErrorInvalidValue');
};

/** For a stage that a null buffer asks the size of. */
export const sizeOr =
  (routine: SparseRoutine): SparseRoutine =>
  (args, api) =>
    (args.buffer === 0n ? workspaceSize : routine)(args, api);
