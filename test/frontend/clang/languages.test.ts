import { expect, test } from 'vitest';
import { undefinedSymbols } from '../../../src/isa/link.ts';
import { DEVICES } from '../../../src/sim/index.ts';
import { compileText, runSource } from '../../support/compiled.ts';
import { describeWithClang } from '../../support/tools.ts';

const KERNEL = 'extern "C" __global__ void k(int *out, int *flags)';
const BOTH_TARGETS = [
  ['h100', '-O2'],
  ['mi250', '-O0'],
];

/** Statements that set flags[i] if the i-th claim is false in any thread. */
const checking = (claims, atomicOr) =>
  claims.map((claim, i) => `if (!(${claim})) ${atomicOr}(&flags[${i}], 1);`).join('\n');

async function falseClaims(name, header, claims, options) {
  const { verdict, text, flags } = await runSource(
    name,
    `${header}\n${checking(claims, name.endsWith('.cl') ? 'atomic_or' : 'atomicOr')}\n}`,
    options,
  );
  expect(verdict, text).toBe('ok');
  return claims.filter((_, i) => flags[i]);
}

describeWithClang('each language on each device', () => {
  const SUMS = {
    'k.cu': `${KERNEL} { int x = threadIdx.x; for (int d = warpSize / 2; d; d /= 2) x += __shfl_xor_sync(-1, x, d); out[blockIdx.x * blockDim.x + threadIdx.x] = x; }`,
    'k.hip': `${KERNEL} { int x = threadIdx.x; for (int d = warpSize / 2; d; d /= 2) x += __shfl_xor(x, d); out[blockIdx.x * blockDim.x + threadIdx.x] = x; }`,
    'k.cl':
      'kernel void k(global int *out, global int *flags) { out[get_global_id(0)] = sub_group_reduce_add((int)get_local_id(0)); }',
    'k.c': `#include <gpuintrin.h>
      __gpu_kernel void k(int *out, int *flags) {
        int x = __gpu_thread_id_x();
        for (int d = __gpu_num_lanes() / 2; d; d /= 2) x += __gpu_shuffle_idx_u32(__gpu_lane_mask(), __gpu_lane_id() ^ d, x, __gpu_num_lanes());
        out[__gpu_block_id_x() * __gpu_num_threads_x() + __gpu_thread_id_x()] = x;
      }`,
  };
  const cases = Object.keys(SUMS).flatMap((name) => ['h100', 'mi250', 'rx7900', 'toy'].map((device) => [name, device]));

  test.each(cases)('%s sums a warp on %s', async (name, device) => {
    const { lanes } = DEVICES[device];
    const { out } = await runSource(name, SUMS[name], { device, grid: 2, block: 64, words: 128 });
    expect(out).toEqual(Array.from({ length: 128 }, (_, i) => (i & 63 & -lanes) * lanes + (lanes * (lanes - 1)) / 2));
  });

  test.each([
    ['k.cu', `${KERNEL} { printf("%d\\n", 1); printf("plain\\n"); }`],
    ['k.cl', 'kernel void k() { printf("%d\\n", 1); printf("plain\\n"); }'],
    ['k.c', '#include <stdio.h>\nvoid f() { printf("%d\\n", 1); printf("plain\\n"); }'],
  ])('printf in %s stays a call to printf', async (name, source) => {
    for (const device of ['h100', 'mi250'])
      expect(undefinedSymbols(await compileText(name, source, { device }))).toEqual(['printf']);
  });

  test.each(BOTH_TARGETS)('OpenMP offload for %s at %s', async (device, level) => {
    const source =
      '#include <omp.h>\nvoid f(int *out) {\n#pragma omp target parallel map(out[0:64])\nout[omp_get_thread_num()] = 1;\n}';
    const program = await compileText('k.c', source, { device, flags: ['-fopenmp', level] });
    expect(program.functions.find(({ kernel }) => kernel).name).toMatch(/^__omp_offloading_.*_f_l3$/);
    expect(undefinedSymbols(program)).toEqual(expect.arrayContaining(['__kmpc_target_init', 'omp_get_thread_num']));
  });
});

describeWithClang('CUDA and HIP', () => {
  test.each([
    ['k.cu', 'h100', 'cuda_runtime.h', 'cuda'],
    ['k.hip', 'mi250', 'hip/hip_runtime.h', 'hip'],
  ])('a tutorial %s with its host code runs on %s', async (name, device, header, api) => {
    const source = `#include <${header}>
      #include <stdio.h>
      #include <vector>
      #include <cmath>
      using namespace std;
      ${KERNEL} { *out = std::sqrt(16.0f) + sqrt(9) + max(1, 2u) + ldexp(1, 3) + pow(2.0f, 2); }
      int main() {
        vector<int> host(4);
        int *device;
        ${api}Malloc(&device, 16);
        k<<<1, max(1, int(rsqrtf(4)))>>>(device, device);
        ${api}Error_t error = ${api}Memcpy(host.data(), device, 16, ${api}MemcpyDeviceToHost);
        printf("%s %f\\n", ${api}GetErrorString(error), sqrt(2.0));
      }`;
    expect((await runSource(name, source, { device })).out[0]).toBe(21);
  });

  test.each(BOTH_TARGETS)('the device API on %s at %s', async (device, level) => {
    const header = `#include <cooperative_groups/reduce.h>
      #include <cooperative_groups/memcpy_async.h>
      #include <cuda/barrier>
      #include <cuda/semaphore>
      #include <cuda_bf16.h>
      namespace cg = cooperative_groups;
      struct Shape { __device__ virtual int sides() const = 0; };
      struct Square : Shape { __device__ int sides() const override { return 4; } };
      __device__ __noinline__ int sides(const Shape &shape) { return shape.sides(); }
      __device__ int withoutReturn(int *p) { *p = 1; }
      __device__ cuda::atomic<int, cuda::thread_scope_device> total;
      ${KERNEL} {
        int t = threadIdx.x, one = out[0] + 1, scratch;
        float whole, sine, cosine;
        auto tile = cg::tiled_partition<4>(cg::this_thread_block());
        withoutReturn(&scratch);
        total.fetch_add(one, cuda::memory_order_relaxed);
        __shared__ cuda::barrier<cuda::thread_scope_block> gate;
        __shared__ int ranks[64], copied[64];
        static __device__ cuda::binary_semaphore<cuda::thread_scope_device> turn(1);
        if (t == 0) init(&gate, 64), turn.acquire(), out[1]++, turn.release();
        cg::this_grid().sync();
        ranks[63 - t] = t;
        gate.arrive_and_wait();
        cg::memcpy_async(cg::this_thread_block(), copied, ranks, sizeof ranks), cg::wait(cg::this_thread_block());
        sincospif(one, &sine, &cosine);`;
    const claims = [
      'scratch == 1 && sides(Square()) == 4',
      'total.load() == 128 && cg::this_grid().thread_rank() == blockIdx.x * 64 + t',
      'cg::reduce(tile, t, cg::plus<int>()) == t / 4 * 16 + 6',
      'tile.ballot(t & 1) == 10 && tile.meta_group_rank() == t / 4',
      'tile.shfl(make_float3(t, 0, 2 * t), 3).z == 2 * (t | 3)',
      '__shfl_up_sync(-1, 0.5 * t, 1, 2) == 0.5 * (t & ~1)',
      '__popcll(__match_any_sync(-1, t / 8)) == 8',
      '__syncthreads_count(t < 5) == 5',
      'strlen("four" + one) == 3 && strcmp("ab" + one, "c") < 0 && !strncmp("xab" + one, "ac", 1) && memcmp("x\\0b" + one, "\\0a", 2) > 0',
      '__half2float(__hfma(__float2half(one), __float2half(3), __float2half(0.5f))) == 3.5f',
      '__float2half_rz(2051 * one) == 2050 && __int2half_rd(-2049 * one) == -2050 && __float2half_rz(1e9f * one) == 65504',
      '__half_as_ushort(__float2half_ru(1e-20f * one)) == 1 && __hlt2_mask(half2(one, 3), half2(2, 2)) == 0xffff',
      '__float2bfloat16(257 * one) == 256 && __float2bfloat16_ru(257 * one) == 258 && __bfloat162int_rd(-1.5f * one) == -2',
      '__high2float(__hfma2(make_bfloat162(1, 17 * one), make_bfloat162(1, 17), make_bfloat162(0, -288))) == 1',
      '__hfma(__nv_bfloat16(7 * one), __nv_bfloat16(37), __nv_bfloat16(-1e-20f)) == 258',
      '__double2bfloat16(257.0000000001 * one) == 258 && copied[t ^ 1] == 63 - (t ^ 1) && out[1] == 2',
      'sine == 0 && cosine == -1 && modff(one + 0.25f, &whole) == 0.25f && whole == 1',
      '__mul24(one << 23, 1) == -(1 << 23) && __sad(-one, 2, 10) == 13 && __rhadd(one, 2) == 2',
      '__double2hiint(one) == 0x3ff00000 && __int2float_ru((one << 24) + 1) == 16777218',
      '((unsigned __int128)one << 100) / 3 % 1000 == 125',
      'min(one, 0.5f) == 0.5f && abs(-one) == 1 && lroundf(one * 2.5f) == 3 && __isShared(out) == 0',
      '__vaddus4(0xff0180f0 * one, 0x01018001) == 0xff02fff1 && __vabsdiffs2(0x80000003 * one, 0x7fff0005) == 0xffff0002',
      '__vcmplts4(0xff000102 * one, 0x00000200) == 0xff00ff00 && __vsadu4(0x01020304 * one, 0x04030201) == 8',
      '__vimax3_s16x2_relu(0xffff0001 * one, 0xfffe0007, 0x80000003) == 7 && __viaddmin_s32(one, 2, 5) == 3',
      '__dp4a(-one, 0x01020304, 20) == 10 && __dp2a_hi(0x20003u * one, 0x04050000u, 1u) == 24 && __fns(0xb4 * one, 3, 2) == 5',
      'remquof(7 * one, 2, &scratch) == -1 && scratch == 4',
      ...Object.entries({
        'erfinv(0.5 * one)': 0.4769362762044699,
        'erfcinv(1e-20 * one)': 6.601580622355143,
        'erfcx(3.0 * one)': 0.17900115118138996,
        'normcdfinv(0.975 * one)': 1.959963984540054,
        'j0(one)': 0.7651976865579666,
        'jn(5, 30.0 * one)': -0.14324029551207706,
        'y1(2.0 * one)': -0.10703243154093754,
        'cyl_bessel_i0(1.0 * one)': 1.2660658777520084,
      }).map(([call, value]) => `fabs(${call} / ${value} - 1) < 1e-13`),
    ];
    expect(await falseClaims('k.cu', header, claims, { device, flags: [level], grid: 2, block: 64 })).toEqual([]);
  });

  test.each(['-O0', '-O2'])('atomics keep their scope and space for NVIDIA at %s', async (level) => {
    const source = `#include <cuda/atomic>
      ${KERNEL} {
        __shared__ float total;
        atomicAdd(out, 1), atomicCAS_system(flags, 0, 1), atomicAdd_block(&total, 1);
        cuda::atomic_ref<int, cuda::thread_scope_block>(out[1]).store(1);
      }`;
    const { functions } = await compileText('k.cu', source, { flags: [level] });
    const steps = functions.flatMap(({ blocks }) => blocks.flatMap(({ instructions }) => instructions));
    const scopes = steps.filter(({ atomic }) => atomic).map(({ atomic, space }) => `${atomic.scope} ${space}`);
    expect(scopes.slice(0, 3)).toEqual(['device global', 'system global', 'block shared']);
    expect(scopes.at(-1)).toMatch(/^block/);
  });

  test.each(BOTH_TARGETS)('faults name the line and the variable on %s at %s', async (device, level) => {
    const run = (body) =>
      runSource('k.cu', `${KERNEL} {\n__shared__ int tile[4];\n${body}\n}`, { device, flags: [level] });
    expect(await run('assert(*out > 0);')).toMatchObject({
      verdict: 'trap',
      lines: [3],
      text: expect.stringContaining('*out > 0'),
    });
    expect(await run('atomicAdd(&tile[*out + 4], 1);')).toMatchObject({
      lines: [3],
      text: expect.stringContaining('tile has 4 elements'),
    });
    expect(await run('*(int4 *)flags = *(int4 *)(out + *out + 1);')).toMatchObject({
      verdict: 'misaligned',
      lines: [3],
    });
  });
});

describeWithClang('OpenCL', () => {
  test.each(BOTH_TARGETS)('built-in functions on %s at %s', async (device, level) => {
    const header = `kernel void k(global int *out, global int *flags) {
      local int copied[70];
      int t = get_local_linear_id(), one = flags[99] + 1, exponent;
      float4 v = (float4)(1, 2, 2, 4) * one;
      long own = get_global_id(0);
      out[t] = out[t + 6] = 7;
      barrier(CLK_GLOBAL_MEM_FENCE);
      event_t event = async_work_group_copy(copied, out, 70, 0);
      wait_group_events(1, &event);
      vstore_half(1.5f * one, t, (global half *)(out + 100));
      atom_add((global long *)(out + 200), 1L << 32);
      barrier(CLK_GLOBAL_MEM_FENCE);`;
    const claims = [
      'copied[69] == 7 && vload3(1, copied).z == 7 && out[201] == 64',
      'vload_half(t, (global half *)(out + 100)) == 1.5f',
      'get_local_size(one) == 8 && get_global_size(3) == 1 && own == t % 8',
      'length(v) == 5 && dot(v, v) == 25 && cross(v.xyz, v.wzy).y == 6',
      'all(isgreater(v, (float4)(1.5f)) == (int4)(0, -1, -1, -1)) && isless(v.x, v.y) == 1',
      'all(convert_uchar4_sat_rte(v * 100.25f) == (uchar4)(100, 200, 200, 255))',
      'convert_char_sat(300u * one) == 127 && convert_uint_sat(-one) == 0 && convert_int_rtn(-0.5f * one) == -1',
      'max(-one, 2) == 2 && max((uint)-one, 2u) == -1 && clamp(v, 1.5f, 3.0f).w == 3',
      'add_sat((char)(100 * one), (char)100) == 127 && mad_sat(one << 30, 4, 0) == INT_MAX && hadd(-one, -2) == -2',
      'mul_hi((uint)-one, 4u) == 3 && rotate((uchar)(129 * one), (uchar)1) == 3 && clz((short)one) == 15',
      'upsample((char)-one, (uchar)1) == -255 && abs_diff(-one, 2) == 3 && popcount(-one) == 32',
      'select(v, -v, (int4)(1, -1, 0, 0)).x == 1 && select(3, 4, one) == 4 && shuffle(v, (uint2)(3, 4) * one).x == 4',
      'mix(2.0f, 4.0f, 0.5f * one) == 3 && smoothstep(0.0f, 2.0f, v.x) == 0.5f && sign(-v.w) == -1',
      'frexp(v.w, &exponent) == 0.5f && exponent == 3 && pown(v.y, 3) == 8 && native_sqrt(v.w) == 2',
      'work_group_reduce_add(t) == 2016 && work_group_scan_exclusive_add(one) == t',
      'work_group_broadcast(t, 2, 1) == 10 && work_group_any(t == 63)',
      'sub_group_scan_inclusive_add(0.5f) == 0.5f * (get_sub_group_local_id() + 1)',
    ];
    expect(await falseClaims('k.cl', header, claims, { device, flags: [level], block: [8, 8, 1] })).toEqual([]);
  });
});

describeWithClang('plain C and C++', () => {
  test.each([
    ['k.c', 'h100', '-O0'],
    ['k.c', 'mi250', '-O2'],
    ['k.cpp', 'mi250', '-O0'],
  ])('%s has variadics and a small library on %s at %s', async (name, device, level) => {
    const includes = [
      'gpuintrin.h',
      'inttypes.h',
      ...['stdarg', 'string', 'math', 'stdlib', 'assert'].map((h) => (name === 'k.c' ? `${h}.h` : `c${h}`)),
    ];
    const source = `${includes.map((header) => `#include <${header}>`).join('\n')}
      __attribute__((noinline)) static int add(const char *kinds, ...) {
        va_list list;
        va_start(list, kinds);
        double sum = 0;
        for (; *kinds; kinds++) sum += *kinds == 'i' ? va_arg(list, int) : *kinds == 'f' ? va_arg(list, double) : strlen(va_arg(list, char *));
        va_end(list);
        return sum;
      }
      ${name === 'k.c' ? '' : 'extern "C"'} __gpu_kernel void k(int *out, int *flags) {
        char text[8];
        assert(strcmp(strcat(strcpy(text, "-4"), "2"), "-42") == 0);
        out[0] = add("ifis", 1, 20.0f, (char)100, text);
        out[1] = -atoi(text) + sqrtf(out[0] - 3) + __gpu_num_blocks_x();
      }`;
    expect((await runSource(name, source, { device, flags: [level] })).out.slice(0, 2)).toEqual([124, 54]);
  });
});
