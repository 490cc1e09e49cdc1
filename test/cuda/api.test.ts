import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runFile } from '../../src/runner/load/load.ts';
import { COMPILE_TIME, compiledOnce, linesOf } from '../support/programs.ts';
import { folderWith } from '../support/scenarios.ts';
import { ALL_CASES, describeWithClang } from '../support/tools.ts';

describeWithClang('a CUDA program', () => {
  const run = compiledOnce('cuda/programs/cases.cu', { args: ['first'] });

  test.each([
    ['symbols', '16 900 1800'],
    ['overlap', ''],
    ['cooperative', ''],
    ['non-blocking', ''],
    ['event', '3'],
    ['registered', '5'],
    ['boxes', '.b.d.fgh'],
    ['tall-box', 'a'.repeat(100)],
    ['queries', '0 1 2 3 16 64 4'],
  ])('%s runs clean under any schedule', (name, stdout) => {
    for (const seed of [0, 1, 2]) expect(run(name, { seed })).toMatchObject({ findings: [], stdout });
  });

  test('has its output and its exit status', () => {
    expect(run('printing')).toMatchObject({ exit: 3, stdout: expect.stringMatching(/cases first\ndevice 2\nhost\n$/) });
  });

  test('counts only device code in its statistics', () => {
    expect(run('nothing', { timing: true }).stats).toMatchObject({ cycles: 0, warpInstructions: 0 });
  });

  test('traps at the grid’s barrier unless the launch was cooperative', () => {
    const { verdict, findings } = run('uncooperative');
    expect([verdict, findings[0].message]).toEqual(['trap', expect.stringContaining('cudaLaunchCooperativeKernel')]);
    expect(linesOf(findings[0])).toContain('void meet(');
  });

  test('may handle a failed launch', () => {
    expect(run('errors')).toMatchObject({
      verdict: 'ok',
      stdout: 'cudaErrorInvalidConfiguration 0 101 9.0',
      findings: [{ kind: 'launch', severity: 'warning' }],
    });
  });

  test.each([
    ['unchecked-launch', 'launch', 'add cannot be launched'],
    ['default-stream', 'deadlock', 'await hangs'],
    ['polling', 'deadlock', 'hangs'],
    [
      'free-waits',
      'deadlock',
      'it waits on pinned[0], which it shares with the host, while the host waits in cudaFree',
    ],
    ['host-reads', 'address-space', 'The host reads 4 bytes at byte 8 of device, which is in device memory'],
    ['host-reads-symbol', 'address-space', "the host's address for counter, which only names"],
    ['long-copy', 'out-of-bounds', 'copies 16 bytes to byte 4 of device, which has 16 bytes'],
    ['swapped', 'address-space', 'told HostToDevice, but its destination is in host memory'],
    ['early-read', 'race', 'managed[0]'],
    ['freed', 'out-of-bounds', 'after it was freed'],
    ['wrong-free', 'out-of-bounds', 'cudaFree is given a pointer that it cannot free'],
  ])('%s is found on its line', (name, verdict, message) => {
    const result = run(name);
    expect(result.verdict).toBe(verdict);
    expect(result.findings[0].message).toContain(message);
    expect(linesOf(result.findings[0])).toContain(`"${name}"`);
  });

  test.each([
    ['device-reads', 'address-space', 'in host memory'],
    ['device-reads-stack', 'address-space', 'what values points to, which is in host memory'],
    ['unordered', 'race', 'on stream two'],
    ['uninitialised', 'uninitialized', 'device[0]'],
  ])('%s is found in the kernel', (name, verdict, message) => {
    const result = run(name);
    expect(result.verdict).toBe(verdict);
    expect(result.findings[0].message).toContain(message);
    expect(linesOf(result.findings[0])).toContain('void add(');
  });

  test('is refused where it calls a function that there is not', () => {
    const location = expect.objectContaining({ line: 121 });
    expect(() => run('missing')).toThrow(
      expect.objectContaining({
        message: expect.stringContaining('fork'),
        hint: expect.stringMatching(/missing: alarm /),
        location,
      }),
    );
  });
});

describeWithClang('device variables of several files', () => {
  test.runIf(ALL_CASES)(
    'are shared if they are extern, and else each file has its own',
    { timeout: COMPILE_TIME },
    async () => {
      const reader = 'int get(const void *symbol); __device__ int own';
      const folder = folderWith({
        'a.cu': `${reader} = 1; extern __device__ int shared; int other();
        int get(const void *symbol) { int x; cudaMemcpyFromSymbol(&x, symbol, 4); return x; }
        int main() { printf("%d %d %d", get(&own), other(), get(&shared)); }`,
        'b.cu': `${reader} = 2; __device__ int shared = 3; int other() { return get(&own); }`,
        's.yaml': 'program: [a.cu, b.cu]\ndevice: mi250',
      });
      expect(await runFile(join(folder, 's.yaml'), { timing: false })).toMatchObject({ findings: [], stdout: '1 2 3' });
    },
  );
});
