import { expect, test } from 'vitest';
import { compiledOnce } from '../support/programs.ts';
import { describeWithClang } from '../support/tools.ts';

describeWithClang('the runtime on two devices', () => {
  const run = compiledOnce('cuda/programs/features.cu', { devices: 2, flags: ['-rdc=true'] });

  test.each([
    ['peer-copy', '14'],
    ['peer-access', '11'],
    ['own-variables', '6 7 5'],
    ['devices-overlap', ''],
    ['system-atomics', ''],
    ['eager-loading', ''],
    ['written-managed', '1 8 2'],
    ['fresh-pinned', '0'],
    ['while-node', '3'],
    ['driver-version', '12080'],
    ['graph-memory', '7'],
    ['awaited-allocation', '2'],
    ['checked-status', '101'],
    ['symbol-address', '6'],
    ['adjacent-copy', ''],
    ['child', '2'],
    ['heap', '0'],
    ['larger-heap', '1'],
    ['larger-stack', ''],
  ])('%s runs clean under any schedule', (name, stdout) => {
    for (const seed of [0, 1]) expect(run(name, { seed })).toMatchObject({ findings: [], stdout });
  });

  test('sharing with another process is refused', () => expect(() => run('interprocess')).toThrow('another process'));

  test.each([
    ['no-peer-access', 'address-space', 'no peer access'],
    ['other-stream', 'launch', 'stream a belongs to device 0'],
    ['device-atomics', 'race', 'flag'],
    ['lazy-loading', 'deadlock', 'load'],
    ['full-queue', 'deadlock', 'queue is full'],
    ['late-callback', 'deadlock', 'set_flag'],
    ['throwing-callback', 'trap', 'nothing catches it'],
    ['unwritten-managed', 'uninitialized', 'managed[0]'],
    ['unwritten-pinned', 'uninitialized', 'nothing has written'],
    ['blas-race', 'race', 'cublasSscal'],
    ['blas-overrun', 'out-of-bounds', '20 bytes'],
    ['freed-async', 'out-of-bounds', 'after it was freed'],
    ['early-kernel', 'out-of-bounds', 'before its own stream has reached the allocation'],
    ['early-fill', 'out-of-bounds', 'before its own stream has reached the allocation'],
    ['early-copy', 'out-of-bounds', 'before its own stream has reached the allocation'],
    ['early-free', 'out-of-bounds', 'before its own stream has reached the allocation'],
    ['unordered-allocation', 'race', 'cudaMallocAsync on stream a'],
    ['free-race', 'race', 'cudaFreeAsync on stream a'],
    ['registered-free', 'race', 'cudaMemcpyAsync on stream a'],
    ['graph-freed', 'out-of-bounds', 'after it was freed'],
    ['graph-stale', 'uninitialized', 'nothing has written'],
    ['ignored-status', 'ok', 'cudaMemcpy2D fails with cudaErrorInvalidPitchValue'],
    ['third-device', 'wrong-result', 'asks for device 2 here, and there are 2'],
    ['counted-devices', 'wrong-result', 'asks how many devices there are'],
    ['library-kernel', 'out-of-bounds', 'cub::overrun was launched here'],
    ['library-kernel', 'out-of-bounds', 'of the block from line'],
    ['two-callbacks', 'deadlock', 'one host function at a time'],
    ['symbol-argument', 'address-space', "the host's address for counter"],
    ['symbol-copy', 'address-space', "the host's address for counter"],
    ['heap-copy', 'address-space', "a kernel's malloc"],
    ['overlapping-copy', 'race', 'overlap by 8 bytes'],
    ['in-place-product', 'race', 'as a factor and as its output'],
    ['ignored-blas', 'ok', 'fails with CUBLAS_STATUS_INVALID_VALUE'],
    ['graph-race', 'race', 'branch 2 of graph pipeline'],
    ['while-node-race', 'race', 'managed[0]'],
    ['texture-race', 'race', 'first[0]'],
    ['child-race', 'race', 'managed[0]'],
    ['child-shared', 'address-space', 'values pointing into shared memory'],
    ['stack', 'trap', 'stack'],
    ['named-by-parameter', 'out-of-bounds', 'at values[4]'],
  ])('%s is found', (name, verdict, words) => {
    const result = run(name);
    const { message, notes } = result.findings[0] ?? { notes: [] };
    expect([result.verdict, [message, ...notes.map(({ text }) => text)].join(' ')]).toEqual([
      verdict,
      expect.stringContaining(words),
    ]);
  });

  test('refuses a graph’s loop that nothing could end', () => {
    expect(() => run('endless-while')).toThrow('body has no kernel');
  });

  test('refuses a generator that it lacks by name', () => {
    expect(() => run('other-generator')).toThrow('CURAND_RNG_QUASI_SCRAMBLED_SOBOL32');
  });
});
