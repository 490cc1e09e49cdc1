import { expect, test } from 'vitest';
import { normalQuantile, poissonQuantile } from '../../../src/cuda/libraries/random/distributions.ts';
import { mersenneTwister } from '../../../src/cuda/libraries/random/generators.ts';
import { forEachPoint } from '../../../src/cuda/libraries/random/sobol.ts';

function points(dimension, first, count) {
  const found = [];
  forEachPoint(dimension, first, count, (high) => found.push(high / 2 ** 32));
  return found;
}

test("Sobol's third dimension starts as Joe and Kuo's does", () => {
  expect(points(2, 0, 8)).toEqual([0, 0.5, 0.25, 0.75, 0.625, 0.125, 0.875, 0.375]);
});

test.each([0, 1, 7, 20, 21, 300])(
  'dimension %i puts one of 256 points in each of 256 intervals, from any offset',
  (dimension) => {
    expect(new Set(points(dimension, 512, 256).map((x) => Math.floor(256 * x))).size).toBe(256);
    expect(points(dimension, 37, 5)).toEqual(points(dimension, 0, 42).slice(37));
  },
);

test("the Mersenne Twister's 10,000th number is the one that the C++ standard gives", () => {
  const bits = mersenneTwister(5489n).next(1);
  expect(Array.from({ length: 10_000 }, bits).at(-1)).toBe(4123659995);
});

test('quantiles are those of the tables', () => {
  const known = [
    [0.5, 0],
    [0.975, 1.959963984540054],
    [0.001, -3.090232306167813],
    [1e-9, -5.997807015007686],
  ];
  for (const [p, x] of known) expect(normalQuantile(p)).toBeCloseTo(x, 10);
  // With a mean of 2, the chances of at most 0, 1 and 2 are 0.135, 0.406 and 0.677.
  expect([0.13, 0.14, 0.4, 0.41, 0.68].map((p) => poissonQuantile(2, p))).toEqual([0, 1, 1, 2, 3]);
  expect(poissonQuantile(1000, 0.5)).toBe(1000);
});
