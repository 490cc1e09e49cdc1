import { expect, test } from 'vitest';
import { COLLECTIVES_SUITE } from '../../src/fuzz/suites/collectives/index.ts';
import { SuiteSearch } from '../../src/fuzz/suites/suite-target.ts';
import { diskToolchain } from '../../src/runner/load/toolchain.ts';

async function firstFailure(runs, bug) {
  const hunt = new SuiteSearch(COLLECTIVES_SUITE, diskToolchain(), { bug });
  for (let run = 0; run < runs; run++) {
    const { verdict } = await hunt.attempt(run);
    if (verdict !== 'ok') return verdict;
  }
  return 'ok';
}

test('the correct engine passes generated programs', async () => {
  expect(await firstFailure(30)).toBe('ok');
});

test.each([
  ['flag-before-address', 'trap'],
  ['progress-starvation', 'deadlock'],
])('generated programs find %s', async (bug, verdict) => {
  expect(await firstFailure(300, bug)).toBe(verdict);
});
