import { existsSync, readdirSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { recall, remember } from '../../../src/frontend/cache.ts';
import { HEADERS } from '../../../src/frontend/clang/command.ts';
import { findLibraries } from '../../../src/frontend/clang/locate.ts';
import { runFile } from '../../../src/runner/load/load.ts';
import { runSource } from '../../support/compiled.ts';
import { COMPILE_TIME, programFile } from '../../support/programs.ts';
import { folderWith } from '../../support/scenarios.ts';
import { ALL_CASES, describeWithClang, describeWithHeaders } from '../../support/tools.ts';

afterEach(() => vi.unstubAllEnvs());

test('a toolkit is found by CUDA_HOME, with libcu++ where CUDA 13 has it', () => {
  const home = folderWith({ 'include/cuda_runtime.h': '', 'include/cccl/cuda/std/version': '' });
  vi.stubEnv('CUDA_HOME', home);
  expect(findLibraries()).toMatchObject({ core: `${home}/include/cccl`, toolkit: `${home}/include` });
});

test("a compilation is cached though a folder of its headers has the name of one of the system's files", () => {
  vi.stubEnv('LANEWISE_CACHE', folderWith({}));
  const folder = folderWith({ 'stdio.h/detail/inner.h': '' });
  remember('key', { files: [`${folder}/stdio.h/detail/inner.h`], folders: [folder, '/usr/include'] }, 'kept', Infinity);
  expect(recall('key')).toBe('kept');
});

describeWithClang("a toolkit's header", () => {
  test('replaces ours only for a file that needs it', async () => {
    const real = '#define FROM_TOOLKIT 2\nnamespace cooperative_groups { __device__ int newer() { return 3; } }';
    vi.stubEnv('CUDA_HOME', folderWith({ 'include/cuda_runtime.h': '#error', 'include/cooperative_groups.h': real }));
    const resultOf = async (expression) => {
      const source = `#include <cooperative_groups.h>
        #ifndef FROM_TOOLKIT
        #define FROM_TOOLKIT 1
        #endif
        extern "C" __global__ void k(int *out, int *) { *out = ${expression}; }`;
      return (await runSource('k.cu', source)).out[0];
    };
    expect(await resultOf('FROM_TOOLKIT')).toBe(1);
    expect(await resultOf('FROM_TOOLKIT * cooperative_groups::newer()')).toBe(6);
  });

  test("does not see __NVCC__, and the user's files do", async () => {
    const real = '#ifdef __NVCC__\n#error\n#endif';
    vi.stubEnv('CUDA_HOME', folderWith({ 'include/cuda_runtime.h': '', 'include/library.h': real }));
    const folder = folderWith({ 'own.h': '#ifdef __NVCC__\n#define OWN 4\n#else\n#define OWN 0\n#endif' });
    const source = `#include <library.h>
      #include <own.h>
      extern "C" __global__ void k(int *out, int *) { *out = OWN + __NVCC__; }`;
    expect((await runSource('k.cu', source, { flags: [`-I${folder}`] })).out[0]).toBe(5);
  });

  test("never replaces the runtime's, even if the build puts its folder first", async () => {
    const folder = folderWith({
      'crt/host_config.h': '',
      'cuda_runtime.h': '#define REAL',
      'extra.h': '#define EXTRA 4',
    });
    const source = `#include <cuda_runtime.h>
      #include <extra.h>
      #ifdef REAL
      #error
      #endif
      extern "C" __global__ void k(int *out, int *) { *out = EXTRA; }`;
    expect((await runSource('k.cu', source, { flags: [`-I${folder}`] })).out[0]).toBe(4);
  });
});

// One that did not would still work, but every file that includes it would be compiled twice.
describeWithClang('our own headers', () => {
  const names = readdirSync(`${HEADERS}/cuda`, { recursive: true }).filter((name) => /(?<!__cccl.*)\.h$/.test(name));
  test.each([
    ['k.cu', names.filter((name) => !/^(hip|roc)/.test(name))],
    ['k.hip', names.filter((name) => /^(hip|roc)/.test(name))],
  ])('compile together in %s at the first attempt', { timeout: COMPILE_TIME }, async (file, included) => {
    const source = `${included.map((name) => `#include <${name}>`).join('\n')}
      #ifdef __LANEWISE_TOOLKIT__
      #error
      #endif
      extern "C" __global__ void k(int *out, int *) { *out = 7; }`;
    expect((await runSource(file, source)).out[0]).toBe(7);
  });

  test('serve a C file that calls BLAS, with no toolkit', { timeout: COMPILE_TIME }, async () => {
    vi.stubEnv('CUDA_HOME', folderWith({}));
    const source = `#include <cublas_v2.h>
      #include <hipblas/hipblas.h>
      #include <rocblas/rocblas.h>
      int main(void) { rocblas_handle handle; return 7 + rocblas_create_handle(&handle); }`;
    const result = await runFile(`${folderWith({ 'main.c': source })}/main.c`, { flags: ['-xhip'] });
    expect(result.exit).toBe(7);
  });
});

describeWithHeaders(['thrust/version.h', 'cub/cub.cuh'], 'Thrust and CUB', () => {
  test('run in one program with no toolkit', { timeout: COMPILE_TIME }, async () => {
    vi.stubEnv('CUDA_HOME', folderWith({}));
    const result = await runFile(programFile('cases/programs/libraries.cu'), { timing: false });
    expect(result).toMatchObject({ findings: [], stdout: '192 97\n' });
  });

  test.runIf(ALL_CASES)("serve as hipCUB and rocThrust, with HIP's status", { timeout: COMPILE_TIME }, async () => {
    const result = await runFile(programFile('cuda/programs/primitives.hip'), { timing: false });
    expect(result).toMatchObject({ findings: [], stdout: '285\n' });
  });
});

// Debian has no cuRAND, so this runs only beside a toolkit that does, also under CI.
test.runIf(existsSync(`${findLibraries().toolkit}/curand_kernel.h`))(
  "cuRAND's device API draws what an H100 did",
  { timeout: COMPILE_TIME },
  async () => {
    const result = await runFile(programFile('cases/programs/random.cu'), { timing: false });
    expect(result).toMatchObject({ findings: [], stdout: '2090b348\n' });
  },
);

test.runIf(ALL_CASES && existsSync(`${findLibraries().core}/cuda/__ptx/instructions/st_async.h`))(
  "a toolkit's headers have clusters, and the PTX of releases after 12.0",
  { timeout: COMPILE_TIME },
  async () => {
    const source = `#include <cooperative_groups.h>
      #include <cuda/ptx>
      using namespace cuda::ptx;
      extern "C" __global__ void __cluster_dims__(2, 1, 1) k(int *out, int *) {
        __shared__ int mail;
        __shared__ uint64_t full;
        auto cluster = cooperative_groups::this_cluster();
        int rank = cluster.block_rank();
        mbarrier_init(&full, 1);
        mbarrier_arrive_expect_tx(sem_release, scope_cluster, space_shared, &full, sizeof mail);
        cluster.sync();
        st_async(cluster.map_shared_rank(&mail, 1 - rank), 10 + rank, cluster.map_shared_rank(&full, 1 - rank));
        while (!mbarrier_try_wait_parity(&full, 0)) {}
        out[rank] = mail;
      }`;
    const { out, findings } = await runSource('k.cu', source, { grid: 2, block: 1, checks: 'all' });
    expect([out[0], out[1], findings]).toEqual([11, 10, []]);
  },
);
