import { cpSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { runFile } from '../../src/runner/load/load.ts';
import { compileFile } from '../../src/runner/load/toolchain.ts';
import { findTritonKernel } from '../../src/runner/triton/cache.ts';
import { tritonSignature } from '../../src/runner/triton/signature.ts';
import { tritonTemplate } from '../../src/runner/triton/template.ts';
import { DEVICES } from '../../src/sim/index.ts';
import { folderWith, lanewise, refusalOf } from '../support/scenarios.ts';

/** What Triton 3.6 made of test/cases/triton/cache/shift.py. */
const BUILD = join(import.meta.dirname, '../cases/triton/cache/HASH');

function cacheWith(...builds) {
  const folder = folderWith({ 'cache/launcher/__triton_launcher.so': '' });
  for (const build of builds) cpSync(BUILD, join(folder, 'cache', build), { recursive: true });
  return folder;
}

function edit(file, change) {
  writeFileSync(file, change(readFileSync(file, 'utf8')));
}

test('init writes a launch that computes what the Python says, and a hang in it names the Python line', async () => {
  const folder = cacheWith('A');
  const { status, stdout } = lanewise(['init', 'cache'], folder);
  expect(status).toBe(0);
  expect(stdout).toContain('- 256 # rows, compiled as a multiple of 16');
  const file = join(folder, 'shift.yaml');
  expect((await runFile(file)).findings).toEqual([]);

  const scenario = parse(stdout);
  const tensorMap = { buffer: 'source', sizes: [256, 256], box: [32, 16], swizzle: 64 };
  expect(scenario.launch[0]).toMatchObject({ block: 64, shared: 2048 });
  expect(scenario.launch[0].args).toEqual([
    ...[{ tensorMap }, 256, 256, 256, 1],
    ...['out', 'bias', 256, 256, 1, 'global_scratch', null],
  ]);
  expect(scenario.buffers.bias.type).toBe('bf16');
  Object.assign(scenario.buffers.source, { fill: 3 });
  Object.assign(scenario.buffers.bias, { fill: 0.5 });
  writeFileSync(file, stringify({ ...scenario, expect: { buffers: { out: Array(512).fill(3 + 32 * 0.5) } } }));
  expect((await runFile(file)).verdict).toBe('ok');

  edit(join(folder, 'cache/A/shift.ptx'), (ptx) => ptx.replace(/(expect_tx.*), 1024;/, '$1, 2048;'));
  const [hang] = (await runFile(file)).findings;
  expect(hang.message).toMatch(/expects 2,048 bytes and is brought 1,024/);
  expect(hang.notes[0].stack).toMatchObject([{ file: 'shift.py', line: 16 }]);
});

test('a finding in an inlined function has its callers', async () => {
  const folder = cacheWith('A');
  lanewise(['init', 'cache/A'], folder);
  edit(join(folder, 'shift.yaml'), (text) => text.replace(/(bias: .*length): \d+/, '$1: 8'));
  const [{ kind, notes }] = (await runFile(join(folder, 'shift.yaml'))).findings;
  expect(kind).toBe('out-of-bounds');
  expect(notes[0].stack.map(({ line }) => line)).toEqual([10, 17]);
});

test('of several builds it takes the newest', () => {
  const cache = join(cacheWith('A', 'B', 'C'), 'cache');
  for (const build of ['A', 'C']) utimesSync(join(cache, build, 'shift.json'), 1, 1);
  expect(findTritonKernel(cache, 'shift')).toMatchObject({ ptx: join(cache, 'B/shift.ptx'), older: 2 });
});

test('without the IR, the PTX gives the parameters', () => {
  const folder = cacheWith('A');
  rmSync(join(folder, 'cache/A/shift.ttir'));
  const { args } = parse(lanewise(['init', 'cache/A/shift.ptx'], folder).stdout).launch[0];
  expect(args.slice(5)).toEqual(['arg5', 'arg6', 256, 256, 1, 'global_scratch', null]);
});

test.each([
  ['cache', 'shfit', /there is no kernel "shfit".*"?shift/],
  ['cache/launcher', undefined, /no kernel that Triton compiled/],
  ['cache/A', undefined, /not Triton's metadata.*shared/],
])('%s with the kernel %s is refused', async (path, kernel, message) => {
  const folder = cacheWith('A');
  edit(join(folder, 'cache/A/shift.json'), (text) => text.replace('"shared"', '"other"'));
  expect(await refusalOf(() => findTritonKernel(join(folder, path), kernel))).toMatch(message);
});

test('the IR of older releases has no names', () => {
  const header =
    '%arg0: !tt.ptr<f32, 1> {tt.divisibility = 16 : i32} loc("/a/k.py":3:0), %arg1: i64 loc("/a/k.py":3:0)';
  expect(tritonSignature(`module {\r\n  tt.func public @k(${header}) attributes {noinline = false} {\r\n`)).toEqual([
    { name: 'arg0', type: '!tt.ptr<f32, 1>', divisor: 16 },
    { name: 'arg1', type: 'i64' },
  ]);
});

test.each([
  ['sizes: [ 256, 256 ]', 'sizes: [ 250, 256 ]', /no tensor map: its strides \(500\) must be multiples of 16/],
  ['box: [ 32, 16 ]', 'box: [ 64, 16 ]', /128 bytes, which is more than its swizzle of 64/],
  ['box: [ 32, 16 ]', 'box: 32', /2 dimensions needs 2 numbers in `box`, not 1/],
])('a tensor map with %s changed to %s is bad input', async (good, bad, message) => {
  const folder = cacheWith('A');
  const file = join(folder, 'shift.yaml');
  const found = findTritonKernel(join(folder, 'cache'), undefined);
  const text = tritonTemplate(found, await compileFile(found.ptx, DEVICES.h100), 'cache/A/shift.ptx', 'h100');
  writeFileSync(file, text.replace(good, bad));
  expect(await refusalOf(() => runFile(file))).toMatch(message);
});
