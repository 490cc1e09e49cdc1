import { expect, test } from 'vitest';
import { locationsOf } from '../../src/support/findings.ts';
import { compiledOnce } from '../support/programs.ts';
import { describeWithClang } from '../support/tools.ts';

const findingsOf = ({ findings }) =>
  findings.map((it) => [it.kind, it.severity, [...new Set(locationsOf(it).map(({ line }) => line))].sort()]);

describeWithClang('screening', () => {
  const run = compiledOnce('sim/screening.cu');
  const both = (input, options = {}) => [0, Infinity].map((screensFrom) => run(input, { screensFrom, ...options }));

  const CASES = [
    ['inPlace', 'race'],
    ['firstBlock', 'race'],
    ['laterBlock', 'race'],
    ['barrier', 'race'],
    ['nextRound', 'race'],
    ['warpSync', 'race'],
    ['divergentBarrier', 'barrier-divergence'],
    ['earlyReturn', 'uninitialized'],
    ['unsetLocal', 'uninitialized'],
    ['unsetGlobal', 'uninitialized'],
    ['absentLane', 'bad-mask'],
    ['outOfBounds', 'out-of-bounds'],
    ['counter', 'race'],
    ['narrowScope', 'race'],
    ['bytes', 'race'],
    ['sameValue', 'race'],
    ['oneWord', 'race'],
    ['copies', 'race'],
  ];

  test.each(CASES)('takes all blocks but the first of a clean launch, and changes nothing: %s', (name) => {
    const [quick, slow] = both(`${name} 0`);
    expect([quick.findings, quick.stdout]).toEqual([[], slow.stdout]);
    expect(quick.stats).toEqual({ ...slow.stats, screenedBlocks: 11 });
  });

  test.each(CASES)('leaves a late fault to the full checks: %s', (name, kind) => {
    const [quick, slow] = both(`${name} 1`);
    expect(findingsOf(quick)).toEqual(findingsOf(slow));
    expect([quick.findings[0].kind, quick.stats.screenedBlocks]).toEqual([kind, undefined]);
  });

  test('undoes what the blocks before a doubt have written and counted', () => {
    for (const name of ['inPlace', 'sameValue']) {
      const [quick, slow] = both(`${name} 1`, { checks: 'basic' });
      expect([quick.stdout, quick.stats]).toEqual([slow.stdout, slow.stats]);
    }
  });

  test('starts the blocks again after a doubt in a launch that had filled the device', () => {
    expect(run('wide 1', { screensFrom: 1 }).findings.map(({ kind }) => kind)).toEqual(['race']);
  });

  test.each([
    ['countedWait', 'ok'],
    ['plainWait', 'race'],
  ])('does not keep back a block that another waits for: %s', (name, verdict) => {
    const [quick, slow] = both(`${name} 0`);
    expect([quick.verdict, findingsOf(quick)]).toEqual([verdict, findingsOf(slow)]);
  });

  test('passes random accesses just when the race checker does', () => {
    const seen = { clean: 0, racy: 0 };
    for (let seed = 1; seed <= 400; seed++) {
      const [quick, slow] = both(`scripted ${seed}`);
      const isClean = slow.findings.length === 0;
      expect([seed, quick.findings.length === 0]).toEqual([seed, isClean]);
      if (isClean) expect([seed, quick.stdout, quick.stats.screenedBlocks]).toEqual([seed, slow.stdout, 11]);
      seen[isClean ? 'clean' : 'racy']++;
    }
    expect(Math.min(seen.clean, seen.racy)).toBeGreaterThan(80);
  });

  test('stops at the limit on steps', () => {
    const instructions = (maxSteps) => run('barrier 0', { screensFrom: 0, maxSteps }).stats.warpInstructions;
    const whole = instructions(Infinity);
    let limit = 100;
    while (instructions(limit) === 0) limit += 100;
    expect(instructions(limit + 100)).toBeLessThan(whole);
  });
});
