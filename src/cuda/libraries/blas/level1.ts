// Routines on vectors. A length below 1 leaves nothing to do, and so does an increment below 1 where there is one vector.

import { type Operand, vector } from '../common/operands.ts';
import {
  type Complex,
  conjugate,
  isZero,
  modulus,
  ONE,
  over,
  phase,
  real,
  taxicab,
  times,
  ZERO,
} from '../math/complex.ts';
import type { Matrix } from '../math/matrix.ts';
import { addMultiple, dot, norm, rotate, scale } from '../math/vectors.ts';
import type { BlasArguments, BlasRoutine } from './glossary.ts';

const onlyVector = ({ x, n, incx }: BlasArguments): Operand => vector(x, incx > 0 ? Math.max(n, 0) : 0, incx);

const bothVectors = ({ x, y, n, incx, incy }: BlasArguments): [Operand, Operand] => [
  vector(x, Math.max(n, 0), incx),
  vector(y, Math.max(n, 0), incy),
];

export const axpy: BlasRoutine = (args) => (memory) => {
  const [x, y] = bothVectors(args);
  const alpha = memory.scalar(args.alpha);
  if (isZero(alpha)) return;
  const sums = memory.read(y);
  addMultiple(alpha, memory.read(x), sums);
  memory.write(y, sums);
};

export const scal: BlasRoutine = (args) => (memory) => {
  const x = onlyVector(args);
  memory.write(x, scale(memory.scalar(args.alpha), memory.read(x)));
};

export const copy: BlasRoutine = (args) => (memory) => {
  const [x, y] = bothVectors(args);
  memory.write(y, memory.read(x));
};

export const swap: BlasRoutine = (args) => (memory) => {
  const [x, y] = bothVectors(args);
  const old = memory.read(x);
  memory.write(x, memory.read(y));
  memory.write(y, old);
};

export const rot: BlasRoutine = (args) => (memory) => {
  const [x, y] = bothVectors(args);
  const [first, second] = [memory.read(x), memory.read(y)];
  rotate(memory.scalar(args.c).re, memory.scalar(args.s), first, second);
  memory.write(x, first);
  memory.write(y, second);
};

/** Finds the rotation that takes (first, second) to (r, 0). For real numbers `second` then encodes the rotation. */
export const rotg: BlasRoutine =
  ({ first, second, cosine, sine }) =>
  (memory) => {
    const [a, b] = [memory.scalar(first), memory.scalar(second)];
    const [isComplex, isFirstLarger] = [first.element.part !== undefined, modulus(a) > modulus(b)];
    const r = times(phase(isComplex || isFirstLarger ? a : b), real(Math.hypot(modulus(a), modulus(b))));
    const [c, s] = isZero(r) ? [ONE, ZERO] : [over(a, r), conjugate(over(b, r))];
    memory.writeScalar(first, r);
    memory.writeScalar(cosine, c);
    memory.writeScalar(sine, s);
    if (!isComplex) memory.writeScalar(second, isFirstLarger || isZero(r) ? s : isZero(c) ? ONE : over(ONE, c));
  };

/** @param how is `C` if x is conjugated. */
export const dotProduct =
  (how: 'T' | 'C'): BlasRoutine =>
  (args) =>
  (memory) => {
    const [x, y] = bothVectors(args);
    memory.writeScalar(args.result, dot(memory.read(x), memory.read(y), how));
  };

const reduction =
  (fold: (x: Matrix) => number): BlasRoutine =>
  (args) =>
  (memory) =>
    memory.writeScalar(args.result, real(fold(memory.read(onlyVector(args)))));

/** BLAS counts from 1. */
const indexOfBest = (isBetter: (a: Complex, b: Complex) => boolean): BlasRoutine =>
  reduction((x) => {
    let best = 0;
    for (let i = 0; i < x.length; i++) if (best === 0 || isBetter(x.at(i), x.at(best - 1))) best = i + 1;
    return best;
  });

export const nrm2 = reduction(norm);
export const asum = reduction((x) => x.re.reduce((sum, _, i) => sum + taxicab(x.at(i)), 0));
export const amax = indexOfBest((a, b) => taxicab(a) > taxicab(b));
export const amin = indexOfBest((a, b) => taxicab(a) < taxicab(b));
