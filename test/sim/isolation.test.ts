import { expect, test } from 'vitest';
import { compiledOnce } from '../support/programs.ts';
import { describeWithClang } from '../support/tools.ts';

describeWithClang('an isolated launch', () => {
  const run = compiledOnce('sim/isolation.cu');
  const runWithStreams = compiledOnce('sim/isolation.cu', { flags: ['-DNON_BLOCKING'] });

  test.each(['alias', 'field', 'call', 'loaded', 'host-early', 'host-late'])('still has its race: %s', (name) => {
    expect(run(name).verdict).toBe('race');
  });

  test('still races with a stream that is made once it has ended', () => {
    expect(runWithStreams('stream').verdict).toBe('race');
  });

  // The build with a non-blocking stream runs every launch.
  test.each([
    ['same', 10],
    ['reset', 10],
    ['copy', 8],
    ['constant', 8],
    ['kernel', 8],
    ['sum', undefined],
    ['managed', undefined],
  ])('is repeated only while its memory is the same: %s', (name, repeats) => {
    const [quick, slow] = [run(name), runWithStreams(name)];
    const { repeatedLaunches, ...counts } = quick.stats;
    expect([quick.verdict, quick.stdout, counts]).toEqual(['ok', slow.stdout, slow.stats]);
    expect(repeatedLaunches).toBe(repeats);
  });

  test('runs again when the same bytes have become undefined', () => {
    expect(run('unwritten').verdict).toBe('uninitialized');
  });
});
