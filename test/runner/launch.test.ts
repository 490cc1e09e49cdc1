import { describe, expect, test } from 'vitest';
import { runScenario } from '../../src/index.ts';
import { findScenarios } from '../../src/runner/load/discover.ts';
import { refusalOf, runText } from '../support/scenarios.ts';
import { describeWithClang } from '../support/tools.ts';

const KERNELS = `import { atomicAdd, kernel } from 'lanewise/device';
interface Job { tag: u8; out: Global<i64>; count: i16; }
export const wide = kernel((out: Global<i64>, n: i64, next: i32) => { out[0] = n; out[1] = i64(next); });
export const narrow = kernel((out: Global<i64>, n: i32) => { out[0] = i64(n); });
export const real = kernel((out: Global<i64>, x: f32) => { out[0] = i64(x); });
export const job = kernel((first: u8, it: Job) => { it.out[0] = i64(it.tag) + i64(it.count) + i64(first); });
export const maybe = kernel((out: Global<i64>, other: Global<i64> | null) => { out[0] = other === null ? 1 : 2; });
export const tick = kernel((out: Global<i64>) => { atomicAdd(out[0], 1); });
export const local = kernel((out: Global<i64>, tile: Shared<i64>) => { tile[1] = 5; out[0] = tile[1]; });
`;

function launch(kernel, args, { runtime = 'cuda', out = '[0]', more = '', maxSteps } = {}) {
  const scenario = `program: k.ts
runtime: ${runtime}
buffers: { out: { type: i64, length: 4 } }
launch: { kernel: ${kernel}, grid: 1, block: 1, args: ${args}, ${more} }
expect: { buffers: { out: ${out} } }`;
  return runText(scenario, { 'k.ts': KERNELS }, { maxSteps });
}

const summary = ({ findings }) => findings.map(({ severity, message }) => `${severity}: ${message}`).join('\n');

describe.each(['cuda', 'opencl'])('right arguments under %s', (runtime) => {
  test.each([
    ['wide', '[out, 0x7ffffffffffffffd, -2]', '[9223372036854775805, -2]'],
    ['wide', '[{ buffer: out, offset: 2 }, { u64: 7 }, true]', '[0, 0, 7, 1]'],
    ['real', '[out, 3]', '[3]'],
    ['job', '[1, { struct: [{ u8: 200 }, { buffer: out, offset: 1 }, { i16: -300 }] }]', '[0, -99]'],
    ['maybe', '[out, null]', '[1]'],
  ])('%s %s', async (kernel, args, out) => expect(summary(await launch(kernel, args, { runtime, out }))).toBe(''));

  test('an integer for a float passes as bits, with a warning', async () => {
    const result = await launch('real', '[out, { i32: 0x41200000 }]', { runtime, out: '[10]' });
    expect(summary(result)).toMatch(/^warning: Argument 1 of real, `f32 x`, was given a value of type i32.*$/);
  });
});

describe('cuda ignores the sizes', () => {
  test("a narrow argument picks up its neighbour's bytes", async () => {
    const result = await launch('wide', '[out, { i32: 4 }, 9]', { out: '[0x900000004, 9]' });
    expect(result.verdict).toBe('ok');
    expect(summary(result)).toMatch(/^warning: Argument 1 of wide, `i64 n`, takes 8 bytes and was given 4/);
  });

  test('a wide one is cut to its low bytes', async () => {
    const result = await launch('narrow', '[out, { i64: 0x500000007 }]', { out: '[7]' });
    expect(summary(result)).toMatch(/^warning: .* keeps only the first 4\.$/);
  });

  test('even wrong ones', async () => {
    expect(summary(await launch('narrow', '[out, 7]', { out: '[7]', more: 'sizes: [0, 99]' }))).toBe('');
  });
});

describe('opencl checks them', () => {
  test.each([
    ['wide', '[out, { i32: 4 }, 9]', '', /CL_INVALID_ARG_SIZE \(-51\).*`i64 n`/],
    ['narrow', '[out, { i64: 4 }]', '', /CL_INVALID_ARG_SIZE.*takes 4 bytes, and its size was given as 8/],
    ['narrow', '[out, 4]', 'sizes: [4, 4]', /CL_INVALID_ARG_SIZE.*Argument 0/],
    ['maybe', '[out, null]', 'sizes: polly', /CL_INVALID_ARG_SIZE.*other.*given as 0/],
    ['local', '[out, { local: 0 }]', '', /CL_INVALID_ARG_SIZE.*tile/],
    ['local', '[out, out]', '', /CL_INVALID_ARG_VALUE.*tile/],
    ['maybe', '[out, { local: 8 }]', '', /CL_INVALID_ARG_VALUE.*other/],
  ])('%s %s %s', async (kernel, args, more, message) => {
    const result = await launch(kernel, args, { runtime: 'opencl', out: '[99]', more });
    expect(result).toMatchObject({ verdict: 'launch', stats: { warpInstructions: 0 } });
    expect(result.findings.map((finding) => finding.message)).toEqual([expect.stringMatching(message)]);
  });
});

test('a repeated launch sees what the last one wrote', async () => {
  expect(summary(await launch('tick', '[out]', { out: '[300]', more: 'repeat: 300' }))).toBe('');
});

test('short launches use up the budget too', async () => {
  expect((await launch('tick', '[out]', { more: 'repeat: 100000', maxSteps: 100 })).verdict).toBe('inconclusive');
});

test("a launch past the device's limits has the verdict launch", async () => {
  expect((await launch('tick', '[out]', { more: 'shared: 1000000' })).verdict).toBe('launch');
});

test.each([
  ['tik', '[out]', 'unknown kernel "tik"; did you mean "tick"?'],
  ['tick', '[oot]', 'unknown buffer "oot"; did you mean "out"?'],
  ['tick', '[out, 1]', 'tick takes 1 argument, not 2'],
  ['tick', '[5]', 'out is a pointer, not a number'],
  ['narrow', '[out, 2.5]', 'n is an integer, and 2.5 is not'],
  ['narrow', '[out, 0x100000000]', '4294967296 does not fit i32'],
  [
    'narrow',
    '[out, { i32: 1, f32: 1 }]',
    'an argument has one of `buffer`, `struct`, `local`, `tensorMap` or a type such as `i32`',
  ],
  ['narrow', '[out, { i32: 1, offset: 1 }]', '`offset` goes with `buffer`'],
  ['job', '[1, { struct: [1, out, 2] }]', '1 needs a type here'],
  ['local', '[out, { local: 16 }]', 'the cuda runtime has no local-memory arguments'],
])('refuses %s %s', async (kernel, args, message) => {
  expect(await refusalOf(() => launch(kernel, args))).toBe(`4: ${message}`);
});

test.each(findScenarios('scenarios/launch'))('%s does as it says', async (file) => {
  for (const device of ['h100', 'mi250']) expect(await runScenario(file, { device })).toMatchObject({ passed: true });
});

describeWithClang('kernels from clang', () => {
  const cuda = `namespace lib { template <int N> __global__ void fill(int *out) { out[0] = N; } }
template __global__ void lib::fill<1>(int *);
template __global__ void lib::fill<2>(int *);
struct Span { char tag; int *data; float2 range; };
__constant__ float weights[2];
__device__ long long total;
__global__ void sum(Span span, float4 v) { total = span.tag + span.data[0] + span.range.y * weights[1] + v.w; }`;
  const run = (rest) =>
    runText(`program: k.cu\nbuffers: { out: { type: i32, data: [20] } }\n${rest}`, { 'k.cu': cuda });

  test('a template is named as in the source', async () => {
    const launchOf = (name) => `launch: { kernel: "${name}", grid: 1, block: 1, args: [out] }`;
    expect(summary(await run(`${launchOf('lib::fill<2>')}\nexpect: { buffers: { out: [2] } }`))).toBe('');
    expect(summary(await run(`${launchOf('void lib::fill<1>(int*)')}\nexpect: { buffers: { out: [1] } }`))).toBe('');
    expect(await refusalOf(() => run(launchOf('fill')))).toBe('3: "fill" is ambiguous');
  });

  test('an overload is chosen by its demangled signature', async () => {
    const source = `__global__ void k(int *out, const float *in) { *out = 1; }
      __global__ void k(int *out, const unsigned *in) { *out = 2; }`;
    const scenario = `program: k.cu
buffers: { out: { type: i32, length: 1 } }
launch: { kernel: "k(int*, unsigned int const*)", grid: 1, block: 1, args: [out, null] }
expect: { buffers: { out: [2] } }`;
    expect(summary(await runText(scenario, { 'k.cu': source }))).toBe('');
  });

  test('structs, vectors and globals', async () => {
    const span = '{ struct: [{ i8: 1 }, out, { struct: [{ f32: [0, 3] }], align: 8 }] }';
    const result = await run(`globals: { weights: [0, 100] }
launch: { kernel: sum, grid: 1, block: 1, args: [${span}, { f32: [0, 0, 0, 4000] }] }
expect: { buffers: { total: [4321] } }`);
    expect(summary(result)).toBe('');
  });

  test.each(['h100', 'mi250'])('OpenCL uses its own runtime and local memory on %s', async (device) => {
    const source =
      'kernel void k(global int *out, local int *tile, long n) { tile[3] = n; barrier(CLK_LOCAL_MEM_FENCE); *out = tile[3]; }';
    const scenario = (n) => `program: k.cl
buffers: { out: { type: i32, length: 1 } }
launch: { kernel: k, grid: 1, block: 1, args: [out, { local: 16 }, ${n}] }
expect: { buffers: { out: [6] } }`;
    expect(summary(await runText(scenario(6), { 'k.cl': source }, { device }))).toBe('');
    expect(summary(await runText(scenario('{ i32: 6 }'), { 'k.cl': source }, { device }))).toMatch(
      /CL_INVALID_ARG_SIZE.*`long n`/,
    );
  });
});

describeWithClang("a scenario's flags", () => {
  const files = {
    'src/k.cu': '#include <n.h>\n__global__ void k(int *out) { *out = N + M; }',
    'inc/n.h': '#define N 3',
  };
  const scenario = (flags) => `program: src/k.cu
flags: ${flags}
buffers: { out: { type: i32, length: 1 } }
launch: { kernel: k, grid: 1, block: 1, args: [out] }
expect: { buffers: { out: [7] } }`;

  test('name folders from where the scenario is', async () => {
    expect((await runText(scenario('[-Iinc, -DM=4]'), files)).verdict).toBe('ok');
  });

  test('are refused on their own line', async () => {
    expect(await refusalOf(() => runText(scenario('[-fplugin=x.so]'), files))).toMatch(/^2: .*-fplugin=x.so/);
  });
});
