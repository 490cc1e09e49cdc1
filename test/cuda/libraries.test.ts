import { describe, expect, test } from 'vitest';
import { compiledOnce } from '../support/programs.ts';
import { refusalOf } from '../support/scenarios.ts';
import { ALL_CASES, describeWithClang } from '../support/tools.ts';

describeWithClang("NVIDIA's libraries and built-ins", () => {
  const run = compiledOnce('cuda/programs/libraries.cu');

  test.each([
    ['swap', '-1 2 0 4 1 6, 5 3 1'],
    ['mixed-types', '3 6 9, 10'],
    ['geam', '3 6 9 6 9 12'],
    ['geam-of-one', '1 3 5 2 4 6'],
    ['long-gemm', '22'],
    ['zero-on-device', '-4 -4'],
    ['matmul', '1 2 11 21'],
    ['fft', '1 1 1'],
    ['fft-in-place', '10 0 -2 2 -2 0'],
    ['fft-of-columns', '4 0 -2 0 7 0 -3 0'],
    ['sparse', '32 30, 8 30 16'],
    ['cholesky', '1 2, 0'],
    ['other-triangle', '1 2, 0'],
    ['ilu', '2 1 2 3, rocsparse_status_success -1'],
    ['zero-pivot', '2 1 2 0, rocsparse_status_zero_pivot 1'],
    ['pointer-batch', '11 4'],
    ['bad-size', '7'],
    ['sobol', '0 0.5 0.75 0.25 0 0.5 0.25 0.75'],
    ['rocfft', '10 0 -2 2 -2 0'],
    ['atomics', '5 7'],
    ['printf', 'x12345 2'],
  ])('%s prints %s', (name, stdout) => {
    expect(run(name)).toMatchObject({ findings: [], stdout });
  });

  test.each([
    ['unwritten-input', 'uninitialized'],
    ['unwritten-sum', 'uninitialized'],
    ['sparse-overrun', 'out-of-bounds'],
    ['fft-overrun', 'out-of-bounds'],
    ['fft-race', 'race'],
    ['cholesky-race', 'race'],
    ['host-operand', 'address-space'],
    ['narrow-atomics', 'race'],
  ])('%s is found', (name, verdict) => {
    expect(run(name).verdict).toBe(verdict);
  });

  test('a member of an enumeration that means nothing here is refused by name', async () => {
    expect(await refusalOf(() => run('bad-fill'))).toMatch(/^\d+: cublasSsyr is given CUBLAS_FILL_MODE_FULL/);
  });
});

describeWithClang("AMD's libraries", () => {
  describe.runIf(ALL_CASES)('with LANEWISE_ALL_CASES', () => {
    const run = compiledOnce('cuda/programs/amd-libraries.hip');

    test('conversions, sums, solvers and bricks give what was worked out by hand', () => {
      expect(run()).toMatchObject({ findings: [], stdout: 'checked' });
    });
  });
});
