import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findClang } from '../../src/frontend/clang/locate.ts';
import { fuzzSuite } from '../../src/fuzz/node/api.ts';
import { bundle } from '../../src/fuzz/node/bundle.ts';
import { runFile } from '../../src/runner/load/load.ts';
import { folderWith, refusalOf, runText } from '../support/scenarios.ts';
import { describeWithClang } from '../support/tools.ts';

const TARGETS = {
  h100: ['--target=nvptx64-nvidia-cuda', '-march=sm_90', '--cuda-feature=+ptx80'],
  mi250: ['--target=amdgcn-amd-amdhsa', '-mcpu=gfx90a'],
};
const OPTIONS = { timing: false, host: 'simulated' };

/** Only thread 0 runs the region. It counts its launches in memory from the pool. */
const TINY = `#include <gpuintrin.h>
  __attribute__((weak)) struct { unsigned debug, devices, number, shared; unsigned long rest[4]; } __omp_rtl_device_environment;
  __attribute__((weak)) struct { int *base; unsigned long bytes; } __omp_rtl_device_memory_pool;
  __attribute__((weak)) int __omp_rtl_assume_no_thread_state;
  int __kmpc_target_init(void *kernel, void *launch) { return __gpu_thread_id(0) == 0 ? -1 : 0; }
  void __kmpc_target_deinit(void) {}
  int omp_get_num_devices(void) { return __omp_rtl_device_environment.devices + 10 * __omp_rtl_assume_no_thread_state; }
  int omp_get_team_num(void) { return ++__omp_rtl_device_memory_pool.base[__omp_rtl_device_memory_pool.bytes / 4 - 1]; }
  int omp_get_level(void) { __builtin_trap(); }`;

function bitcodeOf(source, device = 'h100') {
  const folder = folderWith({ 'runtime.c': source });
  const flags = [
    ...TARGETS[device],
    '-nogpulib',
    '-nostdlibinc',
    '-O1',
    '-c',
    '-emit-llvm',
    'runtime.c',
    '-o',
    'runtime.bc',
  ];
  execFileSync(findClang(), flags, { cwd: folder });
  return join(folder, 'runtime.bc');
}

const region = (body) => ({
  'k.c': `#include <omp.h>\nvoid run(int *out) {\n#pragma omp target map(from: out[0:2])\n{ ${body} }\n}`,
});
const scenario = (expected = [0]) =>
  JSON.stringify({
    program: 'k.c',
    flags: ['-fopenmp', '-O0', '-fopenmp-assume-no-thread-state'],
    buffers: { out: { type: 'i32', length: 2 } },
    launch: { kernel: 'run', args: ['out'], repeat: 2 },
    expect: { buffers: { out: expected } },
  });

describeWithClang("an OpenMP runtime of the user's", () => {
  const QUERIES = region('out[0] = omp_get_num_devices(); out[1] = omp_get_team_num();');

  test.each(Object.keys(TARGETS))('is linked from bitcode, and gets what the plugin sets, on %s', async (device) => {
    const options = { ...OPTIONS, device, openmpRuntime: bitcodeOf(TINY, device) };
    expect(await runText(scenario([11, 2]), QUERIES, options)).toMatchObject({
      verdict: 'ok',
      findings: [],
      ignored: [],
    });
  });

  test('is said to have no effect on a program that never calls it', async () => {
    const plain = JSON.stringify({ program: 'k.ts', launch: { kernel: 'k', grid: 1, block: 1 } });
    const files = { 'k.ts': "import { kernel } from 'lanewise/device'; export const k = kernel(() => {});" };
    const { ignored } = await runText(plain, files, { openmpRuntime: bitcodeOf(TINY) });
    expect(ignored).toEqual([expect.stringContaining('--openmp-runtime has no effect')]);
  });

  test('is never mixed with ours, run on the wrong target, or taken from a file that is none', async () => {
    const openmpRuntime = bitcodeOf(TINY);
    const refusal = (files, options) => refusalOf(() => runText(scenario(), files, { openmpRuntime, ...options }));
    expect(await refusal(region('out[0] = omp_get_max_threads() + omp_in_parallel();'))).toMatch(
      /^4: .*runtime\.bc does not define omp_get_max_threads, omp_in_parallel$/,
    );
    expect(await refusal(QUERIES, { device: 'mi250' })).toContain('compiled for nvptx64, and mi250 needs');
    expect(await refusal(QUERIES, { device: 'rx7900', openmpRuntime: bitcodeOf(TINY, 'mi250') })).toContain(
      'compiled for warps of 64 lanes, and rx7900 needs',
    );
    expect(await refusal(QUERIES, { openmpRuntime: bitcodeOf('int other;') })).toContain('no OpenMP device runtime');
    expect(await refusalOf(() => fuzzSuite('openmp', { openmpRuntime, runs: 1 }))).toContain('__kmpc_parallel_51');
    writeFileSync(openmpRuntime, readFileSync(openmpRuntime).subarray(0, 40));
    expect(await refusal(QUERIES)).toContain('damaged');
    writeFileSync(openmpRuntime, 'text');
    expect(await refusal(QUERIES)).toContain('not LLVM bitcode');
  });

  test('has its findings named by function, shown in its assembly, and carried by a reproducer', async () => {
    const openmpRuntime = bitcodeOf(TINY);
    const folder = folderWith({ ...region('out[0] = omp_get_level();'), 's.yaml': scenario() });
    const { verdict, findings, sources } = await runFile(join(folder, 's.yaml'), { ...OPTIONS, openmpRuntime });
    const [place] = findings[0].notes[0].stack;
    expect([verdict, place.function]).toEqual(['trap', 'omp_get_level']);
    expect(sources[place.file].split('\n')[place.line - 1]).toContain('llvm.trap');
    const { files } = bundle({ scenario: JSON.parse(scenario()), files: {} }, { folder, openmpRuntime });
    expect([...files.keys()]).toContainEqual(expect.stringMatching(/runtime\.bc$/));
  });
});
