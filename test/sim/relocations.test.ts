import { expect, test } from 'vitest';
import { compiledOnce } from '../support/programs.ts';
import { describeWithClang } from '../support/tools.ts';

describeWithClang('a launch whose buffers have been allocated anew', () => {
  const run = compiledOnce('sim/relocations.cu');
  // With two devices, every launch runs.
  const runInFull = compiledOnce('sim/relocations.cu', { devices: 2 });

  test.each([
    ['plain', 6],
    ['call', 6],
    ['field', 6],
    ['even', 6],
    ['changed', 5],
    ['aligned', 5],
    ['alternates', 5],
    ['stored', undefined],
    ['high', undefined],
    ['high-field', undefined],
    ['compares', undefined],
  ])('is repeated only if the kernel cannot tell: %s', (name, repeats) => {
    const [quick, slow] = [run(name), runInFull(name)];
    const { repeatedLaunches, ...counts } = quick.stats;
    expect([quick.verdict, quick.stdout, counts]).toEqual(['ok', slow.stdout, slow.stats]);
    expect(repeatedLaunches).toBe(repeats);
  });

  test.each([
    ['alias', 'race'],
    ['smaller', 'out-of-bounds'],
    ['unwritten', 'uninitialized'],
    ['odd-used', 'uninitialized'],
  ])('still finds what only the last round has: %s', (name, verdict) => {
    const [quick, slow] = [run(name), runInFull(name)];
    expect([quick.verdict, quick.findings.length]).toEqual([verdict, slow.findings.length]);
    expect(quick.stats.repeatedLaunches).toBeGreaterThanOrEqual(5);
  });

  test('still reads a freed buffer through a pointer that was kept', () => {
    expect(run('stale').findings[0].message).toMatch(/freed/);
  });
});
