// The inner loops of everything else. Each takes a matrix as the list of its elements, and changes its last operands.

import { type Complex, conjugate, modulus, negated } from './complex.ts';
import type { Matrix } from './matrix.ts';

function addReals(factor: number, x: Float64Array, from: number, y: Float64Array, to: number, count: number): void {
  for (let i = 0; i < count; i++) y[to + i] += factor * x[from + i];
}

/** Adds a multiple of `count` elements of `x` to as many of `y`. */
export function addRun({ re, im }: Complex, x: Matrix, from: number, y: Matrix, to: number, count: number): void {
  addReals(re, x.re, from, y.re, to, count);
  if (!y.im) return;
  addReals(im, x.re, from, y.im, to, count);
  if (!x.im) return;
  addReals(-im, x.im, from, y.re, to, count);
  addReals(re, x.im, from, y.im, to, count);
}

export const addMultiple = (factor: Complex, x: Matrix, y: Matrix): void => addRun(factor, x, 0, y, 0, y.length);

export function scale(factor: Complex, x: Matrix): Matrix {
  const { re, im } = x;
  if (factor.re === 1 && factor.im === 0) return x;
  if (!im) {
    for (let i = 0; i < re.length; i++) re[i] *= factor.re;
    return x;
  }
  for (let i = 0; i < re.length; i++) {
    const old = re[i];
    re[i] = factor.re * old - factor.im * im[i];
    im[i] = factor.re * im[i] + factor.im * old;
  }
  return x;
}

function dotReals(x?: Float64Array, y?: Float64Array): number {
  let sum = 0;
  if (x && y) for (let i = 0; i < x.length; i++) sum += x[i] * y[i];
  return sum;
}

/** xᴴy, or xᵀy. */
export function dot(x: Matrix, y: Matrix, how: 'T' | 'C' = 'C'): Complex {
  const sign = how === 'C' ? -1 : 1;
  return {
    re: dotReals(x.re, y.re) - sign * dotReals(x.im, y.im),
    im: dotReals(x.re, y.im) + sign * dotReals(x.im, y.re),
  };
}

/** The Euclidean norm, even where the sum of squares overflows or underflows. */
export function norm({ re, im }: Matrix): number {
  const squares = dotReals(re, re) + dotReals(im, im);
  if (squares > 1e-290 && squares < Infinity) return Math.sqrt(squares);
  return re.reduce((sum, value, i) => (value === 0 && !im ? sum : Math.hypot(sum, value, im?.[i] ?? 0)), 0);
}

export const largestOf = (x: Matrix): number => x.re.reduce((most, _, i) => Math.max(most, modulus(x.at(i))), 0);

function rotateReals(c: number, s: number, x: Float64Array, y: Float64Array): void {
  for (let i = 0; i < x.length; i++) {
    const old = x[i];
    x[i] = c * old + s * y[i];
    y[i] = c * y[i] - s * old;
  }
}

/** A plane rotation: x becomes c·x + s·y, and y becomes c·y − s̄·x. */
export function rotate(c: number, s: Complex, x: Matrix, y: Matrix): void {
  if (s.im === 0) {
    rotateReals(c, s.re, x.re, y.re);
    if (x.im && y.im) rotateReals(c, s.re, x.im, y.im);
    return;
  }
  const old = x.copy();
  addMultiple(s, y, scale({ re: c, im: 0 }, x));
  addMultiple(negated(conjugate(s)), old, scale({ re: c, im: 0 }, y));
}

export function swapRows(a: Matrix, first: number, second: number): void {
  if (first === second) return;
  for (let j = 0; j < a.columns; j++) {
    const old = a.get(first, j);
    a.set(first, j, a.get(second, j));
    a.set(second, j, old);
  }
}
