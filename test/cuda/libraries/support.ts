import fc from 'fast-check';
import { expect } from 'vitest';
import { C64, F64, I32 } from '../../../src/cuda/libraries/common/elements.ts';
import { LibraryMemory } from '../../../src/cuda/libraries/common/memory.ts';
import { vector } from '../../../src/cuda/libraries/common/operands.ts';
import { conjugate, minus, modulus, plus, times, ZERO } from '../../../src/cuda/libraries/math/complex.ts';
import { Matrix } from '../../../src/cuda/libraries/math/matrix.ts';

/** Sizes, choices and matrices for one run of a property. */
export class Draws {
  constructor(
    private state: number,
    readonly isComplex: boolean,
  ) {}

  unit() {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return this.state / 2 ** 32;
  }

  size = (most = 7) => 1 + Math.floor(this.unit() * most);
  oneOf = (...choices) => choices[this.size(choices.length) - 1];
  number = () => ({ re: this.unit() - 0.5, im: this.isComplex ? this.unit() - 0.5 : 0 });

  build(rows, columns, elementAt) {
    const matrix = Matrix.zeros(rows, columns, this.isComplex);
    for (let j = 0; j < columns; j++) for (let i = 0; i < rows; i++) matrix.set(i, j, elementAt(i, j));
    return matrix;
  }

  matrix = (rows, columns = rows, density = 1) =>
    this.build(rows, columns, () => (this.unit() < density ? this.number() : ZERO));

  /** Hermitian and positive definite, with triangles that are far from singular. */
  dominant(order, density = 1) {
    const matrix = this.matrix(order, order, density).mirror('lower', 'C');
    for (let i = 0; i < order; i++) matrix.set(i, i, { re: order + this.unit(), im: 0 });
    return matrix;
  }

  diagonal = (values, rows = values.length, columns = rows) =>
    this.build(rows, columns, (i, j) => (i === j ? { re: values[i], im: 0 } : ZERO));
  triangle = (a, fill) =>
    this.build(a.rows, a.columns, (i, j) => ((fill === 'lower' ? i >= j : i <= j) ? a.get(i, j) : ZERO));
  sum = (alpha, a, beta, b) =>
    this.build(a.rows, a.columns, (i, j) => plus(times(alpha, a.get(i, j)), times(beta, b.get(i, j))));

  op = (how, a) =>
    how === 'N' ? a : this.build(a.columns, a.rows, (i, j) => (how === 'C' ? conjugate(a.get(j, i)) : a.get(j, i)));

  /** By the definition. */
  product = (...factors) =>
    factors.reduce((a, b) =>
      this.build(a.rows, b.columns, (i, j) =>
        Array.from({ length: a.columns }, (_, k) => times(a.get(i, k), b.get(k, j))).reduce(plus, ZERO),
      ),
    );
}

export function forAll(check: (draw: Draws) => void, numRuns = 40) {
  const property = fc.property(fc.noShrink(fc.nat()), fc.boolean(), (seed, isComplex) =>
    check(new Draws(seed, isComplex)),
  );
  fc.assert(property, { seed: 1, numRuns });
}

export function expectClose(actual, expected, tolerance = 1e-10) {
  expect([actual.rows, actual.columns]).toEqual([expected.rows, expected.columns]);
  const worst = actual.re.reduce((most, _, i) => Math.max(most, modulus(minus(actual.at(i), expected.at(i)))), 0);
  expect(worst).toBeLessThan(tolerance);
}

export const API = {
  name: 'the routine',
  require: (condition) => expect(condition).toBeTruthy(),
  fail([, message]) {
    throw new Error(message);
  },
};

/** Memory with no simulator behind it. What has not been written holds NaNs, or -1 as an integer. */
export class PlainMemory extends LibraryMemory {
  readonly bytes = new Uint8Array(2 ** 16).fill(0xff);
  private used = 16;

  constructor(private readonly isComplex: boolean) {
    super(API, undefined, undefined);
  }

  override locate() {}

  override view(address, bytes) {
    return this.bytes.subarray(Number(address), Number(address) + bytes);
  }

  /** Room for an output. */
  place(length, element = this.isComplex ? C64 : F64) {
    this.used += 16 * length;
    return { address: BigInt(this.used - 16 * length), element, isOutput: true };
  }

  holding(values: Matrix | number[]) {
    const place = Array.isArray(values) ? this.place(values.length, I32) : this.place(values.length);
    this.write(vector(place, values.length), Array.isArray(values) ? Matrix.vector(values) : values);
    return place;
  }

  run(routine, args) {
    routine(args, API)(this);
  }
}
