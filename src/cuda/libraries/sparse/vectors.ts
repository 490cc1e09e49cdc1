// Routines on a sparse vector x and a dense vector y. Of y, only the elements at x's indices are touched.

import type { LibraryMemory } from '../common/memory.ts';
import { advanced, type Operand, type Place, vector } from '../common/operands.ts';
import { plus, times } from '../math/complex.ts';
import type { Matrix } from '../math/matrix.ts';
import { occurring } from '../math/sparse.ts';
import { addMultiple, dot, rotate } from '../math/vectors.ts';
import { storageOf, vectorOf } from './descriptors.ts';
import type { SparseArguments, SparseRoutine } from './glossary.ts';
import { legacyStorage } from './legacy.ts';
import { readPattern, readSparse } from './read.ts';
import { ANY_LENGTH } from './storage.ts';

/** The values of x, and the elements of y that face them. */
interface Pair {
  readonly x: Operand;
  gather(): Matrix;
  scatter(values: Matrix): void;
}

function pairOf(memory: LibraryMemory, x: Operand, indices: Int32Array, y: Place): Pair {
  const length = indices.reduce((most, index) => Math.max(most, index + 1), 0);
  // So a stray index is found before anything as long as it is made.
  if (length > 0) memory.locate(advanced(y, length - 1).address, y.element.bytes, false);
  const touched = { ...vector(y, length), mask: occurring(indices, length) };
  return {
    x,
    gather: () => memory.read(touched).pick(indices),
    scatter(values) {
      const spread = values.blank(length, 1);
      for (let k = 0; k < indices.length; k++) spread.put(indices[k], values.at(k));
      memory.write(touched, spread);
    },
  };
}

/** A generic routine has descriptors, and a legacy one arrays. */
const routine =
  (run: (pair: Pair, memory: LibraryMemory, args: SparseArguments) => void): SparseRoutine =>
  (args, api) => {
    const x = args.spVec ? storageOf(args.spVec) : legacyStorage(args, 'A', 'vector', 1, ANY_LENGTH);
    api.require(!args.spVec || args.vecY.size === x.columns);
    const y = args.spVec ? vectorOf(args.vecY).place : args.y;
    return (memory) => {
      const { column } = readPattern(memory, x);
      run(pairOf(memory, vector(x.val as Place, column.length), column, y), memory, args);
    };
  };

export const gather = routine(({ x, gather }, memory) => memory.write(x, gather()));
export const scatter = routine(({ x, scatter }, memory) => scatter(memory.read(x)));

export const gatherAndZero = routine(({ x, gather, scatter }, memory) => {
  const values = gather();
  memory.write(x, values);
  scatter(values.blank());
});

export const axpyi = routine(({ x, gather, scatter }, memory, { alpha }) => {
  const sums = gather();
  addMultiple(memory.scalar(alpha), memory.read(x), sums);
  scatter(sums);
});

/** This one scales all of y. */
export const axpby: SparseRoutine = ({ alpha, spVec, beta, vecY }, api) => {
  const [x, y] = [storageOf(spVec), vectorOf(vecY)];
  api.require(vecY.size === x.columns);
  return (memory) => {
    const [factor, sums] = [memory.scalar(alpha), memory.scaled(memory.scalar(beta), y)];
    const { column, values } = readSparse(memory, x);
    for (let k = 0; k < column.length; k++) sums.put(column[k], plus(sums.at(column[k]), times(factor, values.at(k))));
    memory.write(y, sums);
  };
};

/** @param how is `C` if x is conjugated. A generic routine has an argument for that. */
export const dotProduct = (how?: 'T' | 'C'): SparseRoutine =>
  routine(({ x, gather }, memory, { result, transA }) =>
    memory.writeScalar(result, dot(memory.read(x), gather(), how ?? (transA === 'C' ? 'C' : 'T'))),
  );

export const rot = routine(({ x, gather, scatter }, memory, { c, s }) => {
  const [first, second] = [memory.read(x), gather()];
  rotate(memory.scalar(c).re, memory.scalar(s), first, second);
  memory.write(x, first);
  scatter(second);
});
