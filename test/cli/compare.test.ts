import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, lanewise } from '../support/scenarios.ts';
import { describeWithClang } from '../support/tools.ts';

function compare(name, source, ...options) {
  const scenario = `
    program: ${name}
    buffers: { out: { type: u32, length: 64 } }
    launch: { kernel: k, grid: 2, block: ${name === 'k.ts' ? 64 : 1}, args: [out] }`;
  return lanewise(['compare', join(folderWith({ [name]: source, 'k.yaml': scenario }), 'k.yaml'), ...options]);
}

const typescript = (
  body,
) => `import { activeMask, ballot, blockIdx, kernel, popCount, threadIdx } from 'lanewise/device';
  export const k = kernel((out: Global<u32>) => {
    ${body}
  });`;

test('runs that agree exit 0', () => {
  const { status, stdout } = compare('k.ts', typescript('if (blockIdx.x === 0) out[threadIdx.x] = 1;'));
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^same: .* 1 outcome in 4 runs/)]);
});

test('results that differ are traced to the first value that does, with no expectation', () => {
  const body = 'const votes = ballot(activeMask(), true);\nif (blockIdx.x === 0) out[threadIdx.x] = popCount(votes);';
  const { status, stdout } = compare('k.ts', typescript(body), '--json');
  const { same, runs, partings } = JSON.parse(stdout);
  expect([status, same]).toEqual([1, false]);
  expect(runs.map(({ device, outcome }) => `${device} ${outcome}`)).toEqual([
    'h100 A',
    'p100 A',
    'mi250 B',
    'rx7900 A',
  ]);
  expect(partings).toMatchObject([{ runs: [{ device: 'rx7900' }, { device: 'mi250' }], locations: [{ line: 3 }] }]);
  expect(partings[0].message).toMatch(/out\[0\] is 64, not 32/);
});

test('a device that cannot run PTX has a row that says so', () => {
  const source = '.version 8.0\n.target sm_60\n.address_size 64\n.visible .entry k(.param .u64 out) { ret; }';
  const { status, stdout } = compare('k.ptx', source);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^mi250 +skipped +-\n\nskipped: mi250: PTX has 32-bit lane masks/m);
});

test('a program that compiles nowhere is bad input', () => {
  expect(compare('k.ts', typescript('missing();')).status).toBe(2);
});

describeWithClang('optimisation', () => {
  test('a racy wait that the optimiser deletes parts -O2 from -O0', () => {
    const source = `extern "C" __global__ void k(unsigned *out) {
      if (blockIdx.x == 1) { out[1] = 42; out[0] = 1; return; }
      while (!out[0]) {}
      out[2] = out[1];
    }`;
    const { status, stdout } = compare('k.cu', source, '--checks', 'basic');
    expect(status).toBe(1);
    expect(stdout).toMatch(/h100 +-O0 +ok +A\nh100 +-O2 +\S+ +B/);
    expect(stdout).toMatch(/k\.cu:[34]/);
  });
});
