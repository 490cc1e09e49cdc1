import { expect, test } from 'vitest';
import { compiledOnce, linesOf } from '../support/programs.ts';
import { describeWithClang } from '../support/tools.ts';

describeWithClang('an OpenMP program', () => {
  const run = compiledOnce('openmp/programs/maps.c');

  test.each([
    ['counts', '100 5 1 0'],
    ['pointers', '7 14 1'],
    ['mapper', '20 9 1 0'],
    ['global', '3 2 2'],
    ['complex', '8'],
    ['trips', '5'],
    ['host', '28'],
    ['serial-update', '6'],
  ])('%s prints %s', (name, stdout) => {
    expect(run(name)).toMatchObject({ findings: [], stdout });
  });

  test.each([
    ['critical', 'race', 'Two blocks', 'result++'],
    ['unmapped', 'address-space', 'which is in host memory', 'pointer[1]'],
    ['short-section', 'out-of-bounds', 'but a has', 'a[a[3] + 1]'],
  ])('%s is found', (name, verdict, message, line) => {
    const result = run(name);
    expect(result.verdict).toBe(verdict);
    expect(result.findings[0].message).toContain(message);
    expect(linesOf(result.findings[0])).toContain(line);
  });

  test('gives a region no more threads than its registers allow', () => {
    const { findings, stdout } = run('many-threads');
    expect(findings).toEqual([]);
    expect(Number(stdout)).toBeGreaterThanOrEqual(256);
    expect(Number(stdout)).toBeLessThan(1024);
  });

  test('calls a region that hangs by its function and line', () => {
    expect(run('spin').findings[0].message).toMatch(/^main:\d+ hangs/);
  });

  test('names the lanes that were at each barrier when they first parted', () => {
    const texts = run('barrier').findings[0].notes.map(({ text }) => text);
    expect(texts).toEqual([
      expect.stringMatching(/^Lanes 8-31 of warp 1/),
      expect.stringMatching(/^Lanes 0-7 of warp 1/),
    ]);
  });
});
