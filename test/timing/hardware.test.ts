import { expect, test } from 'vitest';
import { compareSet, errorOf } from '../../bench/timing/cases.ts';
import { describeWith, describeWithClang } from '../support/tools.ts';

// The cases that are quick to simulate. The benchmark has them all.
const MICRO = /^micro-(chain-(fp64|sfu)|banks-8|barrier|divergence-8|shuffle|atomic|l2-latency|stride-32)/;
const APPLICATIONS = /^app-(hash-rounds|scan|softmax)$/;

function expectClose(comparisons, count, meanError) {
  expect(comparisons).toHaveLength(count);
  expect(comparisons.reduce((sum, one) => sum + Math.abs(errorOf(one)), 0) / count).toBeLessThan(meanError);
  for (const one of comparisons) expect(errorOf(one, 'sectors'), one.name).toBe(0);
}

describeWithClang('against an H100, from clang', () => {
  test('micro-benchmarks', async () => {
    const comparisons = await compareSet('reference', 'clang', MICRO);
    expectClose(comparisons, 10, 0.05);
    for (const one of comparisons) expect(errorOf(one, 'conflicts'), one.name).toBe(0);
  });

  test('applications', async () => expectClose(await compareSet('reference', 'clang', APPLICATIONS), 3, 0.1));
});

describeWith(['nvcc'], 'against an H100, from nvcc', () => {
  test('approximate functions and rolled loops keep their cost', async () =>
    expectClose(await compareSet('reference', 'nvcc', /^micro-(chain-sfu|divergence-1)$/), 2, 0.05));
});
