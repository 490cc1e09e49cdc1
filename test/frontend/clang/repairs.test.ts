import { expect, test } from 'vitest';
import { runFile } from '../../../src/runner/load/load.ts';
import { compileText, runSource } from '../../support/compiled.ts';
import { COMPILE_TIME, programFile } from '../../support/programs.ts';
import { ALL_CASES, describeWithClang } from '../../support/tools.ts';

describeWithClang('what only nvcc accepts', () => {
  test('is repaired in a kernel', async () => {
    const source = `struct Box { __device__ int get(); };
      int Box::get() { return 4; }
      extern "C" __global__ void k(int *out, int *) {
        extern __shared__ int sized[2];
      #pragma unroll
        sized[1] = Box().get();
        *out = sized[1] + (int)out % 4;
      }`;
    expect((await runSource('k.cu', source)).out[0]).toBe(4);
  });

  test('includes a call of a host function that no kernel reaches, and a pointer above zero', async () => {
    const source = (sum) => `int host(int x) { return x; }
      #define BOTH __host__ __device__
      namespace n { __host__ __device__ int one(int x) { if (x) { return host(x); } return 0; } }
      BOTH int two(int x) { return host(x); }
      extern "C" __global__ void k(int *out, int *) { *out = ${sum}; }`;
    expect((await runSource('k.cu', source('out > 0'))).out[0]).toBe(1);
    await expect(compileText('k.cu', source('two(1)'))).rejects.toThrow("__host__ function 'host'");
  });

  test("keeps the meaning of a pointer's cast in a template's other instances", async () => {
    const kernel = 'extern "C" __global__ void k(int *out, int *)';
    const toInt = `template <class T> __device__ int low(T x) { return (int)x; }
      ${kernel} { *out = low(out) % 4 + low(*out - 7.5f); }`;
    expect((await runSource('k.cu', toInt)).out[0] | 0).toBe(-7);
    const toAny = `template <class To, class T> __device__ To as(T x) { return (To)x; }
      ${kernel} { *out = as<int>(out) % 4 + 2 * as<float>(1.5); }`;
    await expect(compileText('k.cu', toAny)).rejects.toThrow('cast from pointer');
  });

  test('includes atomic sums of vectors', async () => {
    const source = `extern "C" __global__ void k(int *out, int *) {
        atomicAdd((float4 *)out, make_float4(1, 2, 3, 4));
        *out = atomicAdd_block((float2 *)out + 1, make_float2(1, 1)).y + ((float *)out)[3];
      }`;
    expect((await runSource('k.cu', source)).out[0]).toBe(9);
  });

  test("includes the constructors of HIP's vectors, which CUDA's lack", async () => {
    const source = `typedef int2 Pair;
      extern "C" __global__ void k(int *out, int *) { int3 one(7); *out = Pair(1, 2.5).y + one.x + one.z + int2(10).x + int2{5}.y; }`;
    expect((await runSource('k.hip', source)).out[0]).toBe(19);
    await expect(compileText('k.cu', source)).rejects.toThrow('no matching constructor');
  });

  test('is told from a mistake that no repair cures', async () => {
    const source = 'struct Box { __device__ int get(); };\nint Box::get(int) { return 4; }';
    await expect(compileText('k.cu', source)).rejects.toThrow('does not match any declaration');
  });

  test('is not repaired where a later name would come to mean an outer variable', async () => {
    const source = `extern "C" __global__ void k(int *out, int *) {
        int b = 5;
        switch (*out) { case 0: int a = 1, b = 2; out[1] = a + b; case 1:; }
        *out = b;
      }`;
    await expect(compileText('k.cu', source)).rejects.toThrow('cannot jump');
  });

  test.runIf(ALL_CASES).each([
    ['lenient.cu', '11 4 15 0 2 0 1 0.5\n'],
    ['variable-lengths.cu', '3 4 0 0 0\n1 2 7 0\n3 0 0\n'],
    ['texture-references.cu', '3 5\n'],
  ])(
    'runs in %s',
    async (name, stdout) => {
      const result = await runFile(programFile(`cuda/programs/${name}`), { timing: false });
      expect(result).toMatchObject({ findings: [], exit: 0, stdout });
    },
    COMPILE_TIME,
  );
});
