import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { compileWithClang } from '../../../src/frontend/clang/driver.ts';
import { runCompiler } from '../../../src/frontend/compiler.ts';
import { DEVICES } from '../../../src/sim/index.ts';
import { compileText, runSource } from '../../support/compiled.ts';
import { launch } from '../../support/machine.ts';
import { folderWith, refusalOf } from '../../support/scenarios.ts';
import { describeWithClang } from '../../support/tools.ts';

afterEach(() => vi.unstubAllEnvs());

test.each([
  '-fplugin=x.so',
  '-Xclang',
  '-o/tmp/x',
  '@flags',
  '-Wl,-x',
  '-Wp,-MD,x',
  '-include',
  '-B/tmp',
  '--config=x',
  '-MD',
  '-D',
  'x.c',
])('the flag %s is refused', async (flag) => {
  expect(await refusalOf(() => compileText('k.cu', '', { flags: [flag] }))).toBe(
    `0: the compiler flag "${flag}" is not allowed`,
  );
});

test('without clang it says what to install', async () => {
  vi.stubEnv('PATH', folderWith({}));
  vi.stubEnv('LANEWISE_CLANG', '');
  await expect(compileText('k.cu', '')).rejects.toMatchObject({
    name: 'InputError',
    hint: expect.stringContaining('apt install clang-22'),
  });
});

test('a compiler that never finishes is stopped', async () => {
  vi.stubEnv('LANEWISE_COMPILE_SECONDS', '0.01');
  const endless = () => runCompiler(process.execPath, ['-e', 'setInterval(() => {}, 1e3)'], 'k.cu');
  expect(await refusalOf(endless)).toMatch(/did not finish in 0.01 s$/);
});

describeWithClang('the driver', () => {
  test.each([
    ['#include <cub/cub.cuh>', 'compiler: nvcc'],
    ['cudaTextureObject_t image;', 'does not simulate textures'],
  ])('explains %s', async (source, hint) => {
    await expect(compileText('k.cu', source)).rejects.toMatchObject({ hint: expect.stringContaining(hint) });
  });

  test('passes macros and include folders', async () => {
    const source = '#include "m.h"\nextern "C" __global__ void k(int *out, int *) { *out = N + M; }';
    const { out } = await runSource('k.cu', source, {
      flags: ['-D', 'N=4', '-Iinc', '-std=c++11'],
      files: { 'inc/m.h': '#define M 30' },
    });
    expect(out[0]).toBe(34);
  });

  test("gives clang's error on the user's line, also when it arises in a header", async () => {
    expect(await refusalOf(() => compileText('k.cl', '\nkernel void k() { x = 1; }'))).toBe(
      "2: use of undeclared identifier 'x'",
    );
    const source = '__global__ void k(float *p) {\n\n  atomicAnd(p, 1);\n}';
    expect(await refusalOf(() => compileText('k.cu', source))).toMatch(/^3: address argument to atomic operation/);
  });

  test('reuses its output until the source or a header changes', async () => {
    const cache = folderWith({});
    vi.stubEnv('LANEWISE_CACHE', cache);
    const folder = folderWith({
      'k.cl': '#include "n.h"\nkernel void k(global int *out, global int *flags) { *out = N; }',
      'n.h': '#define N 1111',
    });
    const value = async () =>
      launch(await compileWithClang(join(folder, 'k.cl'), { ...DEVICES.h100, flags: [] }), { block: 1 }).out[0];
    expect(await value()).toBe(1111);
    // Only a run that does not call clang can see this edit.
    const entry = join(cache, readdirSync(cache)[0]);
    writeFileSync(entry, readFileSync(entry, 'utf8').replace('i32 1111', 'i32 5'));
    expect(await value()).toBe(5);
    writeFileSync(join(folder, 'n.h'), '#define N 2222');
    expect(await value()).toBe(2222);
    writeFileSync(entry, '{');
    expect(await value()).toBe(2222);
  });

  test.each([
    ['h100', '-O0'],
    ['mi250', '-O0'],
    ['mi250', '-O2'],
  ])('describes parameters on %s at %s', async (device, level) => {
    const source = `struct Box { char tag; double size; };
      namespace ns { template <class T> __global__ void __launch_bounds__(128) f(const T *__restrict__ in, Box box, bool on, T **out) { **out = *in + box.size * on; } }
      template __global__ void ns::f(const float *, Box, bool, float **);`;
    const { functions } = await compileText('k.cu', source, { device, flags: [level] });
    expect(functions.find(({ kernel }) => kernel)).toMatchObject({
      sourceName: 'ns::f<float>',
      kernel: {
        maxThreads: 128,
        parameters: [
          { name: 'in', type: 'pointer', sourceType: 'const float *' },
          { name: 'box', type: 'aggregate', size: 16, align: 8, sourceType: 'Box' },
          { name: 'on', type: 'i8', size: 1 },
          { name: 'out', sourceType: 'float **' },
        ],
      },
    });
  });
});
