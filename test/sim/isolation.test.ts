import { expect, test } from 'vitest';
import { compiledOnce } from '../support/programs.ts';
import { describeWithClang } from '../support/tools.ts';

describeWithClang('an isolated launch', () => {
  const run = compiledOnce('sim/isolation.cu');
  const runWithStreams = compiledOnce('sim/isolation.cu', { flags: ['-DNON_BLOCKING'] });

  const runInFull = compiledOnce('sim/isolation.cu', { flags: ['-DNON_BLOCKING'], devices: 2 });

  test.each(['alias', 'field', 'call', 'loaded', 'host-early', 'host-late'])('still has its race: %s', (name) => {
    expect(run(name).verdict).toBe('race');
  });

  test('still races with a stream that is made once it has ended', () => {
    expect(runWithStreams('stream').verdict).toBe('race');
  });

  // With two devices, every launch and every fill runs.
  test.each([
    ['same', 11, 0],
    ['reset', 11, 0],
    ['copy', 7, 4],
    ['constant', 7, 4],
    ['kernel', 7, 4],
    ['upload', 0, 11],
    ['loaded-pointer', 11, 0],
    ['upload-read', 8, 1],
    ['overwritten', 11, 0],
    ['half-written', 0, 2],
    ['clock', 0, 0],
    ['sum', 0, 11],
    ['managed', 8, 0],
    ['managed-output', 0, 0],
  ])('is repeated only while its memory is the same: %s', (name, repeated, postponed) => {
    const [quick, slow] = [run(name), runInFull(name)];
    const { repeatedLaunches = 0, postponedLaunches = 0, ...counts } = quick.stats;
    expect([quick.verdict, quick.stdout, counts]).toEqual(['ok', slow.stdout, slow.stats]);
    expect([repeatedLaunches, postponedLaunches]).toEqual([repeated, postponed]);
  });

  test('is repeated on any stream while the host waits for it', () => {
    const result = runWithStreams('own-stream');
    expect([result.stdout, result.stats.repeatedLaunches]).toEqual([runInFull('own-stream').stdout, 11]);
  });

  test('is repeated on a stream that the host fills without waiting', () => {
    const result = runWithStreams('burst');
    expect([result.stdout, result.stats.repeatedLaunches]).toEqual([runInFull('burst').stdout, 39]);
    expect(runWithStreams('burst-polled')).toMatchObject({ verdict: 'ok', stdout: result.stdout });
  });

  test.each(['burst-then-other', 'repeat-then-other', 'other-then-repeat', 'copy-then-other'])(
    'races with another stream: %s',
    (name) => {
      expect(runWithStreams(name).verdict).toBe('race');
    },
  );

  test('is no different if it is a call of a library', () => {
    const { verdict, stdout } = run('library');
    expect([verdict, stdout]).toEqual(['ok', runInFull('library').stdout]);
    expect(new Set(stdout.trim().split('\n')).size).toBe(6);
  });

  test('gives the results of a full run in random loops of launches, fills and copies', () => {
    let repeats = 0;
    for (let seed = 1; seed <= 4; seed++) {
      const [quick, slow] = [seed % 2 ? run : runWithStreams, runInFull].map((it) => it(`random ${seed}`));
      const { repeatedLaunches = 0, postponedLaunches = 0, ...counts } = quick.stats;
      expect([seed, quick.verdict, quick.stdout, counts]).toEqual([seed, 'ok', slow.stdout, slow.stats]);
      repeats += repeatedLaunches + postponedLaunches;
    }
    expect(repeats).toBeGreaterThan(15);
  });

  test('runs again when the same bytes have become undefined', () => {
    expect(run('unwritten').verdict).toBe('uninitialized');
  });
});
