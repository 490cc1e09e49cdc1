import { expect, test } from 'vitest';
import { I32 } from '../../../src/cuda/libraries/common/elements.ts';
import { matrix, vector } from '../../../src/cuda/libraries/common/operands.ts';
import { isZero, ONE, ZERO } from '../../../src/cuda/libraries/math/complex.ts';
import { Matrix } from '../../../src/cuda/libraries/math/matrix.ts';
import { fromDense, toDense } from '../../../src/cuda/libraries/math/sparse.ts';
import { Band, factorBandCholesky, factorBandQr } from '../../../src/cuda/libraries/math/sparse-direct.ts';
import {
  factorIncompleteCholesky,
  factorIncompleteLu,
  incompleteLuResidual,
} from '../../../src/cuda/libraries/math/sparse-solvers.ts';
import { sort } from '../../../src/cuda/libraries/sparse/conversions.ts';
import { dense, multiply, readSum, solve } from '../../../src/cuda/libraries/sparse/operations.ts';
import { readSparse } from '../../../src/cuda/libraries/sparse/read.ts';
import { DEFAULT_PROPERTIES, SINGLE } from '../../../src/cuda/libraries/sparse/storage.ts';
import { scatter } from '../../../src/cuda/libraries/sparse/vectors.ts';
import { writeSparse } from '../../../src/cuda/libraries/sparse/write.ts';
import { expectClose, forAll, PlainMemory } from './support.ts';

/** Writes a matrix whose sizes are multiples of 2 in some format. */
function store(draw, memory, a, properties = {}) {
  const blocked = { rows: draw.size(2), columns: draw.size(2), order: draw.oneOf('row', 'column') };
  const [format, block] = draw.oneOf(
    ['csr', SINGLE],
    ['csc', SINGLE],
    ['coo', SINGLE],
    ['ell', SINGLE],
    ['csr', blocked],
  );
  const storage = {
    ...{
      ...DEFAULT_PROPERTIES,
      ...properties,
      base: draw.size(2) - 1,
      format,
      block,
      rows: a.rows,
      columns: a.columns,
    },
    ...{ count: a.columns, ptr: memory.place(64, I32), ind: memory.place(64, I32), val: memory.place(64) },
  };
  return { ...storage, count: writeSparse(memory, storage, fromDense(a)) };
}

const even = (draw) => 2 * draw.size(4);

// Each is the matrix [1 2 0 0; 0 3 0 0; 0 0 0 4; 0 0 0 0], laid out by hand from the vendors' manuals.
test.each([
  ['csr', SINGLE, 4, [0, 2, 3, 4, 4], [0, 1, 1, 3], [1, 2, 3, 4]],
  ['csc', SINGLE, 4, [0, 1, 3, 3, 4], [0, 0, 1, 2], [1, 2, 3, 4]],
  ['coo', SINGLE, 4, [0, 0, 1, 2], [0, 1, 1, 3], [1, 2, 3, 4]],
  ['pairs', SINGLE, 4, [], [0, 0, 0, 1, 1, 1, 2, 3], [1, 2, 3, 4]],
  ['ell', SINGLE, 2, [], [0, 1, 3, -1, 1, -1, -1, -1], [1, 3, 4, 0, 2, 0, 0, 0]],
  ['csr', { rows: 2, columns: 2, order: 'row' }, 2, [0, 1, 2], [0, 1], [1, 2, 0, 3, 0, 4, 0, 0]],
  ['csr', { rows: 2, columns: 2, order: 'column' }, 2, [0, 1, 2], [0, 1], [1, 0, 2, 3, 0, 0, 4, 0]],
  ['blocked-ell', { rows: 2, columns: 2, order: 'row' }, 2, [], [0, 1], [1, 2, 0, 3, 0, 4, 0, 0]],
])('%s with blocks of %j is read as its manual says', (format, block, count, ptr, ind, val) => {
  const memory = new PlainMemory(false);
  const arrays = { ptr: memory.holding(ptr), ind: memory.holding(ind), val: memory.holding(Matrix.vector(val)) };
  const found = readSparse(memory, { ...DEFAULT_PROPERTIES, format, block, count, rows: 4, columns: 4, ...arrays });
  expect([...toDense(found).transposed().re]).toEqual([1, 2, 0, 0, 0, 3, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0]);
});

test('every format gives the dense product, and reads no row that it does not need', () => {
  forAll((draw) => {
    const memory = new PlainMemory(draw.isComplex);
    const [a, transA, transB] = [
      draw.matrix(even(draw), even(draw), 0.3),
      draw.oneOf('N', 'T', 'C'),
      draw.oneOf('N', 'C'),
    ];
    const [left, alpha, beta] = [draw.op(transA, a), draw.number(), draw.number()];
    const [b, c, storage] = [draw.matrix(left.columns, 2), draw.matrix(left.rows, 2), store(draw, memory, a)];
    const isNeeded = (i) => storage.block !== SINGLE || left.column(i).re.some((value) => value !== 0);
    const given = draw.op(
      transB,
      draw.build(b.rows, 2, (i, j) => (isNeeded(i) ? b.get(i, j) : { re: Number.NaN, im: 0 })),
    );
    const [right, output] = [given, c].map((values) =>
      matrix(memory.holding(values), values.rows, values.columns, values.rows),
    );
    multiply({ alpha, transA, beta }, storage, dense(right, transB), output)(memory);
    expectClose(memory.read(output), draw.sum(alpha, draw.product(left, b), beta, c));
  }, 80);
});

test('every format solves op(T)·x = b', () => {
  forAll((draw) => {
    const memory = new PlainMemory(draw.isComplex);
    const [n, fill, diag, transA] = [
      even(draw),
      draw.oneOf('lower', 'upper'),
      draw.oneOf('unit', 'stored'),
      draw.oneOf('N', 'T', 'C'),
    ];
    const [a, b] = [draw.dominant(n, 0.4), draw.matrix(n, 2)];
    const x = dense(matrix(memory.holding(b), n, 2, n));
    solve({ alpha: ONE, transA }, store(draw, memory, a, { fill, diag }), x, x)(memory);
    const triangle = diag === 'unit' ? draw.triangle(a, fill).withUnitDiagonal() : draw.triangle(a, fill);
    expectClose(draw.product(draw.op(transA, triangle), memory.read(x.operand)), b);
  });
});

test('a product of sparse matrices plus a third is the dense one', () => {
  forAll((draw) => {
    const memory = new PlainMemory(draw.isComplex);
    const [m, n, k, alpha, beta] = [even(draw), even(draw), even(draw), draw.number(), draw.number()];
    const [a, b, d] = [draw.matrix(m, k, 0.3), draw.matrix(k, n, 0.3), draw.matrix(m, n, 0.3)];
    const [first, second, third] = [a, b, d].map((values) => [store(draw, memory, values), 'N']);
    const c = { ...store(draw, memory, d), format: 'csr', block: SINGLE, count: undefined };
    writeSparse(
      memory,
      c,
      readSum(memory, [
        { factor: alpha, matrices: [first, second] },
        { factor: beta, matrices: [third] },
      ]),
      true,
    );
    const found = readSparse(memory, c);
    const places = [...found.row].map((i, entry) => i * n + found.column[entry]);
    expect(places).toEqual([...new Set(places)].sort((p, q) => p - q));
    expectClose(toDense(found), draw.sum(alpha, draw.product(a, b), beta, d));
  });
});

test('the factors of ILU(0) and IC(0) multiply to the matrix wherever it has an entry', () => {
  forAll((draw) => {
    const a = draw.dominant(draw.size(8), 0.5);
    const onPattern = (values) => draw.build(a.rows, a.rows, (i, j) => (isZero(a.get(i, j)) ? ZERO : values.get(i, j)));
    const [lu, cholesky] = [fromDense(a), fromDense(a)];
    expect([factorIncompleteLu(lu), factorIncompleteCholesky(cholesky)]).toEqual([undefined, undefined]);
    expect(incompleteLuResidual(fromDense(a), lu.values)).toBeLessThan(1e-12);
    expect(incompleteLuResidual(fromDense(a), cholesky.values)).toBeGreaterThan(1e-3);
    const [both, l] = [toDense(lu), draw.triangle(toDense(cholesky), 'lower')];
    expectClose(
      onPattern(draw.product(draw.triangle(both, 'lower').withUnitDiagonal(), draw.triangle(both, 'upper'))),
      a,
    );
    expectClose(onPattern(draw.product(l, draw.op('C', l))), a);
  });
});

test('a sort orders the columns of each row, and the permutation with them', () => {
  const memory = new PlainMemory(false);
  const [ptrA, indA, perm] = [
    [0, 3, 5],
    [2, 0, 1, 1, 0],
    [0, 1, 2, 3, 4],
  ].map((values) => memory.holding(values));
  memory.run(sort('csr', 'row'), { m: 2, n: 3, nnzA: 5, ptrA, indA, perm });
  expect([indA, perm].map((place) => [...memory.read(vector(place, 5)).re])).toEqual([
    [0, 1, 2, 0, 1],
    [1, 2, 0, 4, 3],
  ]);
});

test('a scatter writes only the elements that it names', () => {
  const memory = new PlainMemory(false);
  const y = memory.place(4);
  memory.run(scatter, {
    nnzA: 2,
    valA: memory.holding(Matrix.vector([5, 6])),
    indA: memory.holding([4, 2]),
    y,
    base: 1,
  });
  expect([...memory.read(vector(y, 4)).re]).toEqual([Number.NaN, 6, Number.NaN, 5]);
});

test('the direct solvers satisfy the normal equations, in whichever order they take the rows', () => {
  forAll((draw) => {
    const n = draw.size(12);
    const square = draw.dominant(n, 0.2);
    const tall = square.resized(n + 2).paste(draw.matrix(2, n, 0.3), n);
    for (const [a, factor] of [
      [square, factorBandCholesky],
      [square, factorBandQr],
      [tall, factorBandQr],
    ]) {
      const [factors, b] = [factor(new Band(fromDense(a), factor === factorBandQr)), draw.matrix(a.rows, 1)];
      expect(factors.singularity(1e-9)).toBeUndefined();
      expectClose(draw.product(draw.op('C', a), a, factors.solve(b.copy())), draw.product(draw.op('C', a), b));
    }
  }, 20);
});
