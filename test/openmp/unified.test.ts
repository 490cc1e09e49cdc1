import { expect, test } from 'vitest';
import { compiledOnce, linesOf } from '../support/programs.ts';
import { describeWithClang } from '../support/tools.ts';

describeWithClang('a program that requires unified shared memory', () => {
  const run = compiledOnce('openmp/programs/unified.cpp');

  test.each([
    ['list', '66'],
    ['repeated', '8'],
    ['no-copy', '7'],
    ['close', '7'],
    ['packed', '5'],
    ['one-based', '9'],
    ['virtual-base', '2'],
    ['literal', '2'],
    ['library-state', 'xxx3'],
    ['device-block', '5'],
  ])('%s prints %s', (name, stdout) => {
    expect(run(name)).toMatchObject({ findings: [], stdout });
  });

  test.each([
    ['nowait', 'race', 'p[1] = 5'],
    ['freed', 'out-of-bounds', 'head->next->value'],
  ])('%s is found', (name, verdict, line) => {
    const result = run(name);
    expect(result.verdict).toBe(verdict);
    expect(linesOf(result.findings[0])).toContain(line);
  });
});
