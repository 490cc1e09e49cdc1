import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../bench/support/process.ts';
import { compareSet, errorOf, SETS } from '../../bench/timing/cases.ts';
import { runScenario } from '../../src/index.ts';
import { describeWith, describeWithClang, sampleOf } from '../support/tools.ts';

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

// These were recorded from nvcc's code, and clang's is much the same.
describeWithClang('against an H100, asynchronous work', () => {
  test.each(sampleOf(['app-wgmma-ring-small', 'app-mma-stages-small', 'app-bulk-sum-one'], 2))(
    '%s',
    { timeout: 60_000 },
    async (name) => {
      const folder = join(ROOT, SETS.tensor);
      const { cases } = JSON.parse(readFileSync(join(folder, 'counters.json'), 'utf8'));
      const { verdict, stats } = await runScenario(join(folder, `${name}.yaml`), { checks: 'basic' });
      expect(verdict).toBe('ok');
      expect(Math.abs(stats.cycles / cases[name]['sm__cycles_active.max'] - 1)).toBeLessThan(0.2);
    },
  );
});
