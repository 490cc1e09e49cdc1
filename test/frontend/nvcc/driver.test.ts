import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { nvccFlags } from '../../../src/frontend/nvcc/flags.ts';
import { runScenario } from '../../../src/index.ts';
import { folderWith, refusalOf, runText } from '../../support/scenarios.ts';
import { describeWithNvcc } from './support.ts';

const SCENARIO = `program: k.cu
buffers: { out: { type: i32, length: 1 } }
launch: [{ kernel: k, grid: 1, block: 1, args: [out] }]
expect: { buffers: { out: [7] } }
`;
const ORIGIN = { file: '/project/k.yaml', line: 2 };

afterEach(() => vi.unstubAllEnvs());

describe("nvcc's flags", () => {
  test.each([
    [
      ['-O2', '-D', 'N=4', '-Iinclude'],
      ['-lineinfo', '-DN=4', '-I/project/include'],
    ],
    [
      ['-O0', '-ffast-math'],
      ['-G', '--use_fast_math'],
    ],
    [
      ['-ccbin', 'other', '-Xcompiler', '-DHOST', '-include', 'a.h', '--extended-lambda'],
      ['-lineinfo', '--pre-include=/project/a.h', '--extended-lambda'],
    ],
    [
      ['-O0', '-O3', '--fmad=false'],
      ['-lineinfo', '--fmad=false'],
    ],
  ])('%j become %j', (flags, translated) => {
    expect(nvccFlags(flags, ORIGIN)).toEqual(translated);
  });

  test.each([
    ['-DX=$HOME', 'contains "$"'],
    ['-DX="a"', 'contains "\\""'],
    ['--run', 'is not allowed'],
    ['-fopenmp', 'nvcc has nothing like'],
  ])('do not include %s', async (flag, message) => {
    expect(await refusalOf(() => nvccFlags([flag], ORIGIN))).toContain(message);
  });
});

describe('the choice of compiler', () => {
  /** A folder that is the whole PATH, with a stand-in for nvcc that logs its arguments. */
  function withOnlyNvcc(scenario) {
    const ptx = `.version 8.2 .target sm_75 .address_size 64
      .entry k(.param .u64 out) { .reg .b64 %rd; ld.param.u64 %rd, [out]; st.u32 [%rd], 7; }`;
    const nvcc = `#!${process.execPath}
      const { appendFileSync, writeFileSync } = require('node:fs');
      const after = (flag) => process.argv[process.argv.indexOf(flag) + 1];
      if (process.argv[2] === '--list-gpu-code') return console.log('sm_100 sm_75 sm_90');
      appendFileSync(__dirname + '/log', process.argv[2] + ' ');
      writeFileSync(after('-o'), ${JSON.stringify(ptx)});
      writeFileSync(after('-MF'), 'out.ptx : ' + __dirname + '/k.cu');`;
    const folder = folderWith({ nvcc, 'k.cu': '', 'k.yaml': scenario });
    chmodSync(join(folder, 'nvcc'), 0o755);
    for (const name of ['PATH', 'LANEWISE_CACHE']) vi.stubEnv(name, folder);
    for (const name of ['LANEWISE_CLANG', 'LANEWISE_NVCC']) vi.stubEnv(name, '');
    return folder;
  }

  test('runs nvcc when asked, with its oldest architecture for an older device, and compiles again only after a change', async () => {
    const folder = withOnlyNvcc(`compiler: nvcc\n${SCENARIO}`);
    const run = async (device) => expect((await runScenario(join(folder, 'k.yaml'), { device })).verdict).toBe('ok');
    await run('h100');
    await run('h100');
    await run('p100');
    writeFileSync(join(folder, 'k.cu'), '// changed');
    await run('h100');
    expect(readFileSync(join(folder, 'log'), 'utf8')).toBe('-arch=sm_90a -arch=sm_75 -arch=sm_90a ');
  });

  test('never puts nvcc in the place of a missing clang', async () => {
    const folder = withOnlyNvcc(SCENARIO);
    expect(await refusalOf(() => runScenario(join(folder, 'k.yaml')))).toContain('needs clang');
    expect(existsSync(join(folder, 'log'))).toBe(false);
  });

  test('says when nvcc is missing', async () => {
    vi.stubEnv('LANEWISE_NVCC', '/nonexistent/nvcc');
    expect(await refusalOf(() => runText(`compiler: nvcc\n${SCENARIO}`, { 'k.cu': '' }))).toContain('needs nvcc');
  });
});

describeWithNvcc('the real nvcc', () => {
  test("reports a fault at the source's line", async () => {
    const source = '#include "a header.h"\n__global__ void k(int *out) {\n  atomicAdd(out + INDEX, 7);\n}';
    const result = await runText(`compiler: nvcc\n${SCENARIO}`, { 'k.cu': source, 'a header.h': '#define INDEX 1' });
    expect(result.verdict).toBe('out-of-bounds');
    expect(result.findings[0].notes[0].stack.at(-1)).toMatchObject({ file: expect.stringMatching(/k\.cu$/), line: 3 });
  });

  test('gives a compile error its line', async () => {
    const files = { 'k.cu': '__global__ void k(int *out) {\n  *out = missing;\n}' };
    expect(await refusalOf(() => runText(`compiler: nvcc\n${SCENARIO}`, files))).toBe(
      '2: identifier "missing" is undefined',
    );
  });
});
