import { expect, test } from 'vitest';
import { F64, I32 } from '../../../src/cuda/libraries/common/elements.ts';
import { matrix, vector } from '../../../src/cuda/libraries/common/operands.ts';
import { solveBanded } from '../../../src/cuda/libraries/math/banded.ts';
import { ONE, ZERO } from '../../../src/cuda/libraries/math/complex.ts';
import { factorLu } from '../../../src/cuda/libraries/math/lu.ts';
import { Matrix } from '../../../src/cuda/libraries/math/matrix.ts';
import { addProduct } from '../../../src/cuda/libraries/math/product.ts';
import { factorQr } from '../../../src/cuda/libraries/math/qr.ts';
import { gels, geqrf, orgqr, ormqr } from '../../../src/cuda/libraries/solver/least-squares.ts';
import { getrf, getri, getrs, potrf, potri, potrs } from '../../../src/cuda/libraries/solver/linear-systems.ts';
import { gesvd, syevd, syevj } from '../../../src/cuda/libraries/solver/spectra.ts';
import { expectClose, forAll, PlainMemory } from './support.ts';

/** A routine's arguments for the matrices A and B, and ways to read results. */
function problem(draw, a, b = a) {
  const memory = new PlainMemory(draw.isComplex);
  const args = {
    ...{
      m: a.rows,
      n: a.columns,
      nrhs: b.columns,
      A: memory.holding(a),
      lda: a.rows,
      B: memory.holding(b),
      ldb: b.rows,
    },
    ...{ info: memory.place(1, I32), ipiv: memory.place(8, I32), tau: memory.place(8), W: memory.place(8, F64) },
  };
  const read = (place, rows, columns, leading = rows) => memory.read(matrix(place, rows, columns, leading));
  return { memory, args, read, info: () => read(args.info, 1, 1).re[0] };
}

test('the blocked product is that of the definition, across the edges of its blocks', () => {
  forAll((draw) => {
    const [m, n, k] = draw.oneOf([131, 3, 5], [2, 515, 3], [5, 6, 259]);
    const [transA, transB] = [draw.oneOf('N', 'T', 'C'), draw.oneOf('N', 'T', 'C')];
    const [a, b, c, alpha] = [draw.matrix(m, k), draw.matrix(k, n), draw.matrix(m, n), draw.number()];
    const found = addProduct(alpha, draw.op(transA, a), draw.op(transB, b), c.copy(), { transA, transB });
    expectClose(found, draw.sum(alpha, draw.product(a, b), ONE, c));
  }, 12);
});

test("pivots and reflectors are LAPACK's", () => {
  const a = new Matrix(2, 2, Float64Array.of(3, 4, 1, 2));
  const factors = a.copy();
  expect([factorLu(factors), [...factors.re]]).toEqual([
    [2, 2],
    [4, 0.75, 2, -0.5],
  ]);
  const { vectors, tau } = factorQr(a);
  expect([vectors.re[0], vectors.re[1], ...tau.re]).toEqual([-5, 0.5, 1.6, 0]);
});

test('LU solves op(A)·x = b, and inverts', () => {
  forAll((draw) => {
    const [n, trans] = [draw.size(), draw.oneOf('N', 'T', 'C')];
    const [a, b] = [draw.matrix(n), draw.matrix(n, 2)];
    const { memory, args, read } = problem(draw, a, b);
    memory.run(getrf, args);
    memory.run(getrs, { ...args, trans });
    memory.run(getri, args);
    expectClose(draw.product(draw.op(trans, a), read(args.B, n, 2)), b);
    expectClose(draw.product(a, read(args.A, n, n)), a.identity());
  });
});

test('Cholesky gives L·Lᴴ = A from either triangle, solves, and inverts', () => {
  forAll((draw) => {
    const [n, uplo] = [draw.size(), draw.oneOf('lower', 'upper')];
    const [a, b] = [draw.dominant(n), draw.matrix(n, 2)];
    const { memory, args, read } = problem(draw, draw.triangle(a, uplo), b);
    memory.run(potrf, { ...args, uplo, B: undefined });
    const l = draw.op(uplo === 'lower' ? 'N' : 'C', read(args.A, n, n));
    expectClose(draw.product(l, draw.op('C', l)), a);
    memory.run(potrs, { ...args, uplo });
    expectClose(draw.product(a, read(args.B, n, 2)), b);
    memory.run(potri, { ...args, uplo });
    expectClose(draw.product(a, read(args.A, n, n).mirror(uplo, 'C')), a.identity());
  });
});

test.each([
  ['a singular matrix', getrf, [1, 2, 2, 4]],
  ['one that is not positive definite', potrf, [1, 2, 2, 1]],
])('info gives the row that fails in %s', (_, routine, values) => {
  const { memory, args, info } = problem({ isComplex: false }, new Matrix(2, 2, Float64Array.from(values)));
  memory.run(routine, { ...args, uplo: 'lower' });
  expect(info()).toBe(2);
});

test('Q·R = A, and Q can be applied from either side without being formed', () => {
  forAll((draw) => {
    const k = draw.size(4);
    const m = k + draw.size(3) - 1;
    const [a, b, side, trans] = [draw.matrix(m, k), draw.matrix(m), draw.oneOf('left', 'right'), draw.oneOf('N', 'C')];
    const { memory, args, read } = problem(draw, a.resized(m, m), b);
    memory.run(geqrf, { ...args, n: k });
    const r = draw.triangle(read(args.A, m, k), 'upper');
    memory.run(ormqr, { ...args, k, side, trans });
    memory.run(orgqr, { ...args, k });
    const q = read(args.A, m, m);
    expectClose(draw.product(q, r), a);
    expectClose(
      read(args.B, m, m),
      side === 'left' ? draw.product(draw.op(trans, q), b) : draw.product(b, draw.op(trans, q)),
    );
  });
});

test('least squares satisfies the normal equations, for every shape and transposition', () => {
  forAll((draw) => {
    const [a, trans] = [draw.matrix(draw.size(), draw.size()), draw.oneOf('N', 'C')];
    const system = draw.op(trans, a);
    const b = draw.matrix(system.rows, 2);
    const { memory, args, read } = problem(draw, a, b.resized(7));
    memory.run(gels, { ...args, trans });
    const adjoint = draw.op('C', system);
    expectClose(draw.product(adjoint, system, read(args.B, system.columns, 2, 7)), draw.product(adjoint, b));
  });
});

test.each([
  ['QL', syevd],
  ['Jacobi', syevj],
])("%s's eigenpairs solve the standard problem and the three generalised ones", (_, routine) => {
  forAll((draw) => {
    const [n, uplo, itype] = [draw.size(), draw.oneOf('lower', 'upper'), draw.oneOf(undefined, 1, 2, 3)];
    const a = draw.matrix(n, n, draw.oneOf(0.3, 1)).mirror('lower', 'C');
    const b = itype ? draw.dominant(n) : a.identity();
    const { memory, args, read, info } = problem(draw, draw.triangle(a, uplo), draw.triangle(b, uplo));
    memory.run(routine, { ...args, uplo, itype, jobz: true, maxSweeps: 100 });
    const [x, values] = [read(args.A, n, n), [...read(args.W, n, 1).re]];
    const [left, right] = itype === 2 ? [[a, b], []] : itype === 3 ? [[b, a], []] : [[a], [b]];
    expect([info(), values]).toEqual([0, values.toSorted((p, q) => p - q)]);
    expectClose(draw.product(...left, x), draw.product(...right, x, draw.diagonal(values)));
    if (itype !== 3) expectClose(draw.product(draw.op('C', x), b, x), a.identity());
  }, 60);
});

test('U·S·Vᴴ = A, with U and V unitary even where A lacks rank', () => {
  forAll((draw) => {
    const [m, n, rank] = [draw.size(), draw.size(), draw.size()];
    const a = draw.product(draw.matrix(m, rank, 0.7), draw.matrix(rank, n));
    const { memory, args, read, info } = problem(draw, a);
    const [U, V] = [memory.place(m * m), memory.place(n * n)];
    memory.run(gesvd, { ...args, jobu: 'all', jobv: 'all', S: args.W, U, ldu: m, V, ldv: n });
    const [u, v, values] = [read(U, m, m), read(V, n, n), [...memory.read(vector(args.W, Math.min(m, n))).re]];
    expect([info(), values]).toEqual([0, values.toSorted((p, q) => q - p)]);
    expectClose(draw.product(u, draw.diagonal(values, m, n), v), a);
    for (const unitary of [u, v]) expectClose(draw.product(unitary, draw.op('C', unitary)), unitary.identity());
  });
});

test('a banded system is solved, with exchanges where its diagonal is small', () => {
  forAll((draw) => {
    const [n, reach] = [draw.size(9), draw.size(2)];
    const [a, b] = [draw.build(n, n, (i, j) => (Math.abs(i - j) <= reach ? draw.number() : ZERO)), draw.matrix(n, 2)];
    const diagonals = Array.from({ length: 2 * reach + 1 }, (_, d) =>
      draw.build(n, 1, (i) => (i + d - reach >= 0 && i + d - reach < n ? a.get(i, i + d - reach) : ZERO)),
    );
    expectClose(draw.product(a, solveBanded(diagonals, b.copy())), b, 1e-8);
  });
});
