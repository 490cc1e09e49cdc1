import { expect, test } from 'vitest';
import { rotg } from '../../../src/cuda/libraries/blas/level1.ts';
import { gbmv, symv, syr, trmv, trsv } from '../../../src/cuda/libraries/blas/level2.ts';
import { symm, syrk, trmm, trsm } from '../../../src/cuda/libraries/blas/level3.ts';
import { matrix, vector } from '../../../src/cuda/libraries/common/operands.ts';
import { conjugate, ONE, real, ZERO } from '../../../src/cuda/libraries/math/complex.ts';
import { Matrix } from '../../../src/cuda/libraries/math/matrix.ts';
import { expectClose, forAll, PlainMemory } from './support.ts';

// What a routine must leave alone is NaN, so that to read it spoils the result.
const UNUSED = { re: Number.NaN, im: Number.NaN };

const inTriangle = (uplo, i, j) => (uplo === 'lower' ? i >= j : i <= j);

/** A triangle of a in one of the three storages, as the reference BLAS describes them. */
function stored(draw, memory, a, uplo, reach) {
  const n = a.rows;
  const at = (i, j) => (i >= 0 && i < n && inTriangle(uplo, i, j) ? a.get(i, j) : UNUSED);
  const full = draw.build(n + 1, n, at);
  const used = [...full.re.keys()].filter((index) => !Number.isNaN(full.re[index]));
  const banded = draw.build(reach + 2, n, (d, j) => at(uplo === 'lower' ? j + d : j + d - reach, j));
  return draw.oneOf(
    { A: memory.holding(full), lda: n + 1 },
    { AP: memory.holding(full.pick(used)) },
    { A: memory.holding(banded), lda: reach + 2, reach },
  );
}

const within = (draw, a, below, above) =>
  draw.build(a.rows, a.columns, (i, j) => (i - j <= below && j - i <= above ? a.get(i, j) : ZERO));

test('a symmetric, Hermitian or triangular matrix gives the same products and solutions in every storage', () => {
  forAll((draw) => {
    const memory = new PlainMemory(draw.isComplex);
    const [n, reach, uplo, trans] = [
      draw.size(),
      draw.size(3),
      draw.oneOf('lower', 'upper'),
      draw.oneOf('N', 'T', 'C'),
    ];
    const [symmetry, diag, incx] = [draw.oneOf('T', 'C'), draw.oneOf('unit', 'stored'), draw.oneOf(1, 2, -1)];
    const [a, x, alpha] = [within(draw, draw.dominant(n), reach, reach), draw.matrix(n, 1), draw.number()];
    const args = {
      ...stored(draw, memory, a, uplo, reach),
      n,
      uplo,
      x: memory.place(2 * n),
      incx,
      y: memory.place(n),
      incy: 1,
    };
    memory.write(vector(args.x, n, incx), x);
    memory.run(symv(symmetry), { ...args, alpha, beta: ZERO });
    expectClose(
      memory.read(vector(args.y, n)),
      draw.sum(alpha, draw.product(a.copy().mirror(uplo, symmetry), x), ZERO, x),
    );
    const triangle = diag === 'unit' ? draw.triangle(a, uplo).withUnitDiagonal() : draw.triangle(a, uplo);
    memory.run(trmv, { ...args, trans, diag });
    expectClose(memory.read(vector(args.x, n, incx)), draw.product(draw.op(trans, triangle), x));
    memory.run(trsv, { ...args, trans, diag });
    expectClose(memory.read(vector(args.x, n, incx)), x);
  }, 80);
});

test('a general band matrix gives the dense product', () => {
  forAll((draw) => {
    const memory = new PlainMemory(draw.isComplex);
    const [m, n, kl, ku, trans] = [draw.size(), draw.size(), draw.size(3) - 1, draw.size(3) - 1, draw.oneOf('N', 'C')];
    const a = within(draw, draw.matrix(m, n), kl, ku);
    const x = draw.matrix(trans === 'N' ? n : m, 1);
    const A = memory.holding(
      draw.build(kl + ku + 1, n, (d, j) => (j + d - ku >= 0 && j + d - ku < m ? a.get(j + d - ku, j) : UNUSED)),
    );
    const [y, expected] = [memory.place(7), draw.product(draw.op(trans, a), x)];
    memory.run(gbmv, {
      trans,
      m,
      n,
      kl,
      ku,
      alpha: ONE,
      A,
      lda: kl + ku + 1,
      x: memory.holding(x),
      incx: 1,
      beta: ZERO,
      y,
      incy: 1,
    });
    expectClose(memory.read(vector(y, expected.rows)), expected);
  });
});

test('an update of rank 2 or 2k changes one triangle and leaves the other', () => {
  forAll((draw) => {
    const memory = new PlainMemory(draw.isComplex);
    const [n, k, uplo, symmetry] = [draw.size(), draw.size(2), draw.oneOf('lower', 'upper'), draw.oneOf('T', 'C')];
    const [a, b, c, alpha] = [draw.matrix(n, k), draw.matrix(n, k), draw.matrix(n).withRealDiagonal(), draw.number()];
    const [C, trans] = [memory.holding(c), draw.oneOf('N', symmetry)];
    const [A, B] = [a, b].map((factor) => memory.holding(draw.op(k === 1 ? 'N' : trans, factor)));
    const lda = trans === 'N' ? n : k;
    if (k === 1) memory.run(syr(symmetry, 2), { uplo, n, alpha, x: A, incx: 1, y: B, incy: 1, A: C, lda: n });
    else
      memory.run(syrk(symmetry, 'AB', 'BA'), { uplo, trans, n, k, alpha, A, lda, B, ldb: lda, beta: ONE, C, ldc: n });
    const [first, second] = [draw.product(a, draw.op(symmetry, b)), draw.product(b, draw.op(symmetry, a))];
    const sum = draw.sum(ONE, c, ONE, draw.sum(alpha, first, symmetry === 'C' ? conjugate(alpha) : alpha, second));
    expectClose(
      memory.read(matrix(C, n, n, n)),
      draw.build(n, n, (i, j) => (inTriangle(uplo, i, j) ? sum : c).get(i, j)),
    );
  });
});

test('symm and trmm multiply from either side, and trsm undoes trmm', () => {
  forAll((draw) => {
    const memory = new PlainMemory(draw.isComplex);
    const [m, n, side, uplo] = [draw.size(), draw.size(), draw.oneOf('left', 'right'), draw.oneOf('lower', 'upper')];
    const [a, b, trans] = [draw.dominant(side === 'left' ? m : n), draw.matrix(m, n), draw.oneOf('N', 'T', 'C')];
    const A = memory.holding(draw.build(a.rows, a.rows, (i, j) => (inTriangle(uplo, i, j) ? a.get(i, j) : UNUSED)));
    const args = {
      side,
      uplo,
      m,
      n,
      alpha: ONE,
      A,
      lda: a.rows,
      B: memory.holding(b),
      ldb: m,
      C: memory.place(m * n),
      ldc: m,
    };
    const beside = (factor) => (side === 'left' ? draw.product(factor, b) : draw.product(b, factor));
    const result = () => memory.read(matrix(args.C, m, n, m));
    memory.run(symm('C'), { ...args, beta: ZERO });
    expectClose(result(), beside(a));
    memory.run(trmm, { ...args, trans });
    expectClose(result(), beside(draw.op(trans, draw.triangle(a, uplo))));
    memory.run(trsm, { ...args, trans, B: args.C });
    expectClose(result(), b);
  });
});

test("rotg gives the reference BLAS's r, z, c and s", () => {
  const memory = new PlainMemory(false);
  const [first, second, cosine, sine] = [3, -4, 0, 0].map((value) => memory.holding(Matrix.vector([value])));
  memory.run(rotg, { first, second, cosine, sine });
  expect([first, second, cosine, sine].map((place) => memory.scalar(place))).toEqual(
    [-5, 1 / -0.6, -0.6, 0.8].map(real),
  );
});
