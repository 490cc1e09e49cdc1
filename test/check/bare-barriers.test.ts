import { describe, expect, test } from 'vitest';
import { runText } from '../support/scenarios.ts';
import { summary } from './support.ts';

const BARRIER = '__builtin_amdgcn_s_barrier();';
const fence = (ordering, scope = 'workgroup') => `__builtin_amdgcn_fence(__ATOMIC_${ordering}, "${scope}");`;
const RELEASE = fence('RELEASE');

function run(body, { device = 'mi250', level = '-O2' } = {}) {
  const source = `
    #include <gpuintrin.h>
    [[clang::loader_uninitialized]] static __gpu_local int s[128];
    __gpu_kernel void k(int *out, int *g) {
      int t = __gpu_thread_id(0);
      ${body}
    }`;
  const scenario = `
    program: k.c
    device: ${device}
    flags: [${level}, -std=c23]
    buffers: { out: { type: i32, length: 128 }, g: { type: i32, length: 128, fill: iota } }
    launch: { kernel: k, grid: 1, block: 128, args: [out, g] }`;
  return runText(scenario, { 'k.c': source }, { timing: false });
}

const verdict = async (...args) => summary((await run(...args)).findings);
const exchange = (array, between) => `${array}[t] = t; ${between} out[t] = ${array}[t ^ 64];`;

describe.each([
  ['s', { device: 'mi250', level: '-O2' }],
  ['g', { device: 'rx7900', level: '-O0' }],
])('waves exchange %s with %j', (array, options) => {
  test.each([
    [BARRIER, 'race'],
    ['__asm__ volatile("s_barrier" ::: "memory");', 'race'],
    [BARRIER + fence('ACQUIRE'), 'race'],
    [fence('ACQUIRE') + BARRIER, 'race'],
    [fence('RELEASE', 'wavefront') + BARRIER, 'race'],
    [`${BARRIER} __builtin_amdgcn_s_waitcnt(0);`, 'race'],
    [`if (t < 64) ${RELEASE} ${BARRIER}`, 'race'],
    [RELEASE + BARRIER + fence('ACQUIRE'), 'ok'],
    [`if (g[t] >= 0) ${fence('ACQ_REL', 'agent')} ${BARRIER}`, 'ok'],
    [`__builtin_amdgcn_s_waitcnt(0); ${BARRIER}`, 'ok'],
    ['__asm__ volatile("s_waitcnt vmcnt(0) lgkmcnt(0)\\n s_barrier" ::: "memory");', 'ok'],
    ['__gpu_sync_threads();', 'ok'],
  ])('across %s: %s', async (between, expected) => {
    expect(await verdict(exchange(array, between), options)).toBe(expected);
  });
});

test('only the wave that wrote needs the fence', async () => {
  expect(await verdict(`if (t < 64) { s[t] = t; ${RELEASE} } ${BARRIER} out[t] = s[t & 63];`)).toBe('ok');
});

test('a fence does not cover the stores after it', async () => {
  expect(await verdict(RELEASE + exchange('s', BARRIER))).toBe('race');
});

test('a fence of an earlier round does not cover the next', async () => {
  const round = (n) => `g[t] = ${n}; if (out[t] == 0) ${RELEASE} ${BARRIER} out[t] += g[t ^ 64]; __gpu_sync_threads();`;
  expect(await verdict(round(0) + round(1))).toBe('ok');
  expect(await verdict(round(1) + round(2))).toBe('race');
});

test("a wave's own lanes need no fence", async () => {
  expect(await verdict(`s[t] = t; ${BARRIER} out[t] = s[t ^ 1];`)).toBe('ok');
});

test('the report names the missing fence', async () => {
  const [{ message, hint }] = (await run(exchange('s', BARRIER))).findings;
  expect(message).toContain('s_barrier');
  expect(hint).toContain('__ATOMIC_RELEASE');
});
