import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, lanewise } from '../support/scenarios.ts';

const kernel = (body) => `import { kernel, threadIdx } from 'lanewise/device';
export const square = kernel((out: Global<u32>, n: u32) => {
  ${body}
});`;
const PROGRAM = kernel('if (threadIdx.x < n) out[threadIdx.x] = threadIdx.x * threadIdx.x;');
const SCENARIO = `program: k.ts
buffers:
  out: { type: u32, length: 4 }
launch: { kernel: square, grid: 1, block: 8, args: [out, 4] }
expect:
  buffers:
    out: [0, 1, 4, 9]
`;
const project = (files = {}) => folderWith({ 'k.ts': PROGRAM, 'k.yaml': SCENARIO, ...files });

describe('run', () => {
  test('--json prints one object, and --dump the buffers', () => {
    const folder = project();
    const { status, stdout } = lanewise(
      ['run', 'k.yaml', '--json', '--device', 'MI250', '--seed', '0x10', '--dump', 'd'],
      folder,
    );
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      scenario: 'k.yaml',
      device: 'mi250',
      seed: 16,
      verdict: 'ok',
      passed: true,
    });
    expect(readFileSync(join(folder, 'd/out.bin'))).toEqual(Buffer.from(Uint32Array.of(0, 1, 4, 9).buffer));
  });

  test('--program marks another source, and a miss exits 1', () => {
    const folder = project({
      'año 1/my answer.ts': `\ufeff${kernel('out[threadIdx.x] = n;').replaceAll('\n', '\r\n')}`,
    });
    const { status, stdout } = lanewise(['run', 'k.yaml', '--program', 'año 1/my answer.ts'], folder);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^out-of-bounds: k.yaml on h100 \(FAILED: expected ok\)\n/);
    expect(stdout).toMatch(/at año 1\/my answer.ts:3.*\n +3 \| out\[threadIdx.x\] = n;\n/);
  });

  test('a run past --max-steps is inconclusive', () => {
    const folder = project({ 'k.ts': kernel('for (let i: u32 = 0; i < n << 28; i++) out[0] += i;') });
    expect(
      lanewise(['run', 'k.yaml', '--max-steps', '1e4', '--checks', 'basic', '--no-timing'], folder).stdout,
    ).toMatch(/^inconclusive: /);
  });

  test('a folder runs every scenario in it, whatever happens to the others', () => {
    const nested = SCENARIO.replace('k.ts', '../k.ts');
    const folder = project({ 'a/bad.yml': 'program: [', 'b/k.yaml': nested.replace('9]', '8]'), 'package.json': '{}' });
    const { status, stdout } = lanewise(['run', '.', '--junit', 'out/junit.xml', '--dump', 'd'], folder);
    expect(status).toBe(2);
    expect(stdout).toContain(
      '1 of 3 scenarios passed.\n  could not run: a/bad.yml\n  failed (wrong-result): b/k.yaml\n',
    );
    expect(readFileSync(join(folder, 'out/junit.xml'), 'utf8')).toContain('tests="3" failures="1" errors="1"');
    expect(readdirSync(join(folder, 'd'))).toEqual(['k', 'k-2']);
  });
});

describe('bad input exits 2 with file, line and cause', () => {
  test.each([
    ['bad YAML', { 'k.yaml': SCENARIO.replace('4 }', '4') }, /^k.yaml:4:\d+: error: bad YAML: /],
    [
      'an unknown key',
      { 'k.yaml': SCENARIO.replace('block', 'blocks') },
      /^k.yaml:4:36: error: unknown key "blocks"; did you mean "block"\?/,
    ],
    [
      'an unknown kernel',
      { 'k.yaml': SCENARIO.replace('square', 'sqare') },
      /^k.yaml:4:11: error: unknown kernel "sqare"/,
    ],
    [
      'a missing file',
      { 'k.yaml': SCENARIO.replace('k.ts', 'j.ts') },
      /^k.yaml:1:1: error: cannot read j.ts: no such file/,
    ],
    [
      'a compile error',
      { 'k.ts': kernel('out[0] = m;') },
      /^k.ts:3:12: error: .*\n +3 \| out\[0\] = m;\n +\| {10}\^\n/,
    ],
    ['UTF-16', { 'k.yaml': Buffer.from(SCENARIO, 'utf16le') }, /^k.yaml: error: this is not UTF-8 text/],
  ])('%s', (_, files, message) => {
    const { status, stdout, stderr } = lanewise(['run', 'k.yaml', '--json'], project(files));
    expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test.each([
    [['run', 'none.yaml'], 'cannot read none.yaml: no such file'],
    [['run', 'k.yaml', '--device', 'h10'], 'Did you mean "h100"?'],
    [['rum'], 'Did you mean run?'],
  ])('%j', (args, message) => {
    expect(lanewise(args, project())).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});

test('init writes a scenario that runs, and never overwrites one', () => {
  const folder = folderWith({ 'src/k.ts': PROGRAM });
  expect(lanewise(['init', 'src/k.ts'], folder).status).toBe(0);
  expect(readFileSync(join(folder, 'src/k.yaml'), 'utf8')).toContain('out: { type: u32, length: 4096 }');
  expect(lanewise(['run', 'src/k.yaml'], folder).status).toBe(0);
  expect(lanewise(['init', 'src/k.ts'], folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('exists'),
  });
});

test('disasm prints a program that passes the same scenario', () => {
  const folder = project();
  writeFileSync(join(folder, 'k.simt'), lanewise(['disasm', 'k.yaml'], folder).stdout);
  expect(lanewise(['run', 'k.yaml', '--program', 'k.simt'], folder).stdout).toMatch(/^ok: /);
});

test('devices lists each with its lanes', () => {
  expect(lanewise(['devices']).stdout).toMatch(/^mi250 +64 +lockstep +amdgcn/m);
});
