import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { compileWithClang, findClang } from '../../../src/frontend/clang/driver.ts';
import { runCompiler } from '../../../src/frontend/compiler.ts';
import { impliedFlags } from '../../../src/frontend/dialect.ts';
import { DEVICES } from '../../../src/sim/index.ts';
import { compileText, runSource } from '../../support/compiled.ts';
import { launch } from '../../support/machine.ts';
import { folderWith, refusalOf, runText } from '../../support/scenarios.ts';
import { describeWithClang } from '../../support/tools.ts';

afterEach(() => vi.unstubAllEnvs());

test('clang is found on Windows, on the path or where its installer puts it', () => {
  const folder = folderWith({ 'bin/clang.exe': '', 'LLVM/bin/clang.exe': '' });
  vi.stubEnv('LANEWISE_CLANG', '');
  vi.stubEnv('ProgramFiles', folder);
  vi.stubEnv('PATH', join(folder, 'bin'));
  expect(findClang('win32')).toBe(join(folder, 'bin/clang.exe'));
  vi.stubEnv('PATH', folder);
  expect(findClang('win32')).toBe(join(folder, 'LLVM/bin/clang.exe'));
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
    ['#include <cub/absent.cuh>', 'libcub-dev'],
    ['#include <nvrtc_absent.h>', 'does not have that library'],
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
    expect(await refusalOf(() => compileText('k.cu', source))).toMatch(/^3: .*nvcc has no atomicAnd for this type/);
  });

  test.each([
    ['__shared__ int a[12289]; a[*p] = 1; *p = a[1];', '', '2: k has 49156 bytes of static shared memory'],
    ['*p = c[*p];', '__constant__ int c[16385];', '1: the file has 65540 bytes of __constant__ data'],
    ['*p = c[*p];', 'static __constant__ const int c[16385] = {1, 2};', '1: the file has 65540 bytes'],
    ['', 'struct Big { char b[32765]; }; __global__ void big(Big) {}', '1: big has 32765 bytes of parameters'],
    ['atomicAdd((long *)p, 1);', '', 'nvcc has no atomicAdd for this type'],
    ['__shfl_sync(1, make_int3(1, 2, 3), 0);', '', 'nvcc has no shuffle for this type'],
  ])('rejects what nvcc does: %s %s', async (body, before, message) => {
    vi.stubEnv('CUDA_HOME', folderWith({}));
    const source = `${before}\n__global__ void k(int *p) { ${body} }`;
    expect(await refusalOf(() => compileText('k.cu', source))).toContain(message);
  });

  test('counts only `__constant__` variables towards constant memory', async () => {
    const tables = `extern const int forHost[]; const int forHost[20000] = {1};
      __device__ const int inGlobal[20000] = {5, 7}; __constant__ int few[4] = {30};`;
    const kernel = 'extern "C" __global__ void k(int *out, int *flags) { *out = inGlobal[*flags + 1] + few[*flags]; }';
    expect(launch(await compileText('k.cu', `${tables}\n${kernel}`), { block: 1 }).out[0]).toBe(37);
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
    ['an earlier folder', 'first/sub/n.h'],
    ["the includer's folder", 'sub/n.h'],
  ])('notices a header in %s that hides the one it read', async (_, rival) => {
    vi.stubEnv('LANEWISE_CACHE', folderWith({}));
    const folder = folderWith({
      'k.cl': '#include "sub/n.h"\nkernel void k(global int *out, global int *flags) { *out = N; }',
      'second/sub/n.h': '#define N 1',
    });
    const options = { ...DEVICES.h100, flags: ['-Ifirst', '-Isecond'] };
    const value = async () => launch(await compileWithClang(join(folder, 'k.cl'), options), { block: 1 }).out[0];
    expect(await value()).toBe(1);
    mkdirSync(dirname(join(folder, rival)), { recursive: true });
    writeFileSync(join(folder, rival), '#define N 2');
    expect(await value()).toBe(2);
  });

  test('runs no constructor of a __shared__ variable, as nvcc does not, and rejects an initialiser', async () => {
    const source = `template <class T, int N> struct Sum { T value = N; };
      extern "C" __global__ void k(int *out, int *) {
        static __shared__ alignas(64) Sum<int, (8 >> 1)> parts[2],
          total;
        asm("add.s32 %0, %1, %2;" : "=r"(parts[threadIdx.x].value) : "r"(threadIdx.x) "r"(10));
        __syncthreads();
        if (threadIdx.x == 0) total.value = parts[0].value + parts[1].value, out[0] = total.value, out[1] = sizeof parts;
      }`;
    expect((await runSource('k.cu', source, { block: 2 })).out.slice(0, 2)).toEqual([21, 8]);
    const initialised = 'extern "C" __global__ void k(int *out, int *) { __shared__ int a, b = 1; *out = b; }';
    await expect(runSource('k.cu', initialised)).rejects.toThrow('initialization is not supported');
  });

  test('accepts what only nvcc does, in a header too, and gives __CUDA_ARCH__ as built', async () => {
    const header = '#define LANE(id) asm("mov.u32 %0, " "%laneid;" : "=r"(id))';
    const source = `#include "lane.h"
      template <class T> struct Box {};
      template <class T> int operator<<(Box<T>, int);
      template <> int operator<< <int>(Box<int>, int);
      extern "C" __global__ void k(int *out, int *) { int id; LANE(id); out[id] = __CUDA_ARCH__; }
      ptrdiff_t implicit = offsetof(int2, y);
      void host() { k << <1, sizeof(Box<Box<Box<int> > >) >> > (0, 0); k < < < 1, 1 > > > (0, 0); }`;
    const options = {
      block: 2,
      files: { 'lane.h': header },
      flags: ['-arch=sm_70', '-gencode=arch=compute_100,code=sm_100'],
    };
    expect((await runSource('k.cu', source, options)).out.slice(0, 3)).toEqual([700, 700, 0]);
  });

  test('runs a program that is built with relocatable device code', async () => {
    const source = `static __device__ int value;
      static __global__ void put() { value = 7; }
      int main() { int got; put<<<1, 1>>>(); cudaMemcpyFromSymbol(&got, value, 4); return got - 7; }`;
    const result = await runText('program: k.cu\nflags: [-rdc=true]', { 'k.cu': source }, { host: 'simulated' });
    expect(result.findings).toEqual([]);
  });

  test.each([
    ['k.cpp', '#define KERNEL __global__\nKERNEL void k() {}', ['-xcu']],
    ['k.cpp', '// __global__\n#if 0\n#pragma omp target\n#include <hip/hip_runtime.h>\n#endif', []],
    ['k.c', 'void f() { _Pragma("omp  target") {} }', ['-fopenmp']],
    ['k.cu', '#define RUNTIME <hip/hip_runtime.h>\n#include RUNTIME', ['-xhip']],
    ['k.cu', '#ifdef __HIPCC__\n#include <hip/hip_runtime.h>\n#endif', []],
  ])('asks the preprocessor what %s needs: %j', (name, source, flags) => {
    expect(impliedFlags([{ path: join(folderWith({ [name]: source }), name) }], [])).toEqual(flags);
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
