import { expect, test, vi } from 'vitest';
import { CatchUp } from '../../src/sim/process/repeats/catch-up.ts';
import { compiledOnce } from '../support/programs.ts';
import { describeWithClang } from '../support/tools.ts';

describeWithClang('a launch that can show nothing new', () => {
  const run = compiledOnce('sim/postponement.cu');
  // With two devices, every launch runs in its turn.
  const runInFull = compiledOnce('sim/postponement.cu', { devices: 2 });

  /** Also says how many launches ran late. */
  const runCounting = (name, options) => {
    const start = vi.spyOn(CatchUp.prototype, 'start');
    const result = run(name, options);
    const late = start.mock.calls.length;
    start.mockRestore();
    return { ...result, late };
  };

  test.each([
    ['unread', 11, 0],
    ['overwritten', 11, 0],
    ['read', 11, 11],
    ['argument', 11, 1],
    ['field', 11, 11],
    ['variable', 11, 11],
    ['branchy', 11, 11],
    ['indices', 11, 11],
    ['ping-pong', 10, 10],
    ['input-changed', 11, 11],
    ['input-freed', 11, 11],
    ['small-between', 13, 13],
    ['read-often', 2, 2],
  ])('runs only if its results are wanted: %s', (name, postponed, late) => {
    const [quick, slow] = [runCounting(name), runInFull(name)];
    expect([quick.verdict, quick.stdout]).toEqual(['ok', slow.stdout]);
    expect([quick.stats.postponedLaunches, quick.late]).toEqual([postponed, late]);
  });

  test('can be paused while it catches up', () => {
    const advance = vi.spyOn(CatchUp.prototype, 'advance');
    expect(run('read', { timeout: 1000 }).stdout).toBe(runInFull('read').stdout);
    expect(advance.mock.calls.every(([steps]) => steps < Infinity) && advance.mock.calls.length > 0).toBe(true);
    advance.mockRestore();
  });

  test.each([
    ['bad-index', 'out-of-bounds'],
    ['bad-limit', 'out-of-bounds'],
    ['undefined', 'uninitialized'],
    ['freed', 'out-of-bounds'],
  ])('runs when the host changes what steers it: %s', (name, verdict) => {
    const { stats, ...result } = run(name);
    expect([result.verdict, stats.postponedLaunches]).toEqual([verdict, 10]);
  });

  test.each([
    ...['byIndex', 'byJoin', 'byCall', 'byShared', 'byLocal', 'byShuffle', 'byVote', 'byAtomic'].map((name) => [
      name,
      'out-of-bounds',
    ]),
    ['byOrder', 'ok'],
    ['byBranch', 'race'],
    ['byTrap', 'trap'],
    ['byLoop', 'deadlock'],
    ['bySameValue', 'race'],
    ['byMask', 'uninitialized'],
  ])('is not one whose data may steer it: %s', (name, verdict) => {
    const result = run(name, { maxSteps: 3e6 });
    expect([result.verdict, result.stats.postponedLaunches]).toEqual([verdict, undefined]);
  });

  test('faults as its precedent did, in a run that goes on after faults', () => {
    const [quick, slow] = [run, runInFull].map((it) => it('stray', { keepGoing: true }));
    expect([quick.stdout, quick.findings.length, quick.stats.postponedLaunches]).toEqual([slow.stdout, 1, 11]);
  });

  test('does not keep an endless loop of launches from being proved so', () => {
    const [quick, slow] = [run('endless'), runInFull('endless')];
    expect([quick.verdict, quick.stats.postponedLaunches > 0]).toEqual([slow.verdict, true]);
    expect(quick.verdict).not.toBe('inconclusive');
  });

  test('gives the results of a full run among random fills, copies and frees', () => {
    let postponed = 0;
    for (let seed = 1; seed <= 4; seed++) {
      const [quick, slow] = [run, runInFull].map((it) => it(`random ${seed}`));
      expect([seed, quick.verdict, quick.stdout]).toEqual([seed, 'ok', slow.stdout]);
      postponed += quick.stats.postponedLaunches;
    }
    expect(postponed).toBeGreaterThan(100);
  });
});
