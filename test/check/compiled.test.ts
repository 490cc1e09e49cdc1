import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runScenario } from '../../src/index.ts';
import { locationsOf } from '../../src/support/findings.ts';
import { describeWithClang } from '../support/tools.ts';
import { compiled } from './support.ts';

const REPORTS = join(import.meta.dirname, '../cases/reports');
const CHECKED = ['race', 'barrier-divergence', 'bad-mask', 'uninitialized'];
const bugs = JSON.parse(readFileSync(join(REPORTS, 'index.json'), 'utf8')).filter(({ verdict }) =>
  CHECKED.includes(verdict),
);

const kernel = (body, before = '') =>
  `${before}\nextern "C" __global__ void k(int *out, int *in) {\nint t = threadIdx.x;\n${body}\n}`;

describeWithClang('bugs from public reports', () => {
  test.each(bugs)('$name', async ({ name, verdict, line, failsOn, worksOn }) => {
    const run = (stem, device) => runScenario(join(REPORTS, `${stem}.yaml`), { device, timing: false });
    for (const device of failsOn) {
      const result = await run(name, device);
      expect(result.verdict).toBe(verdict);
      expect(locationsOf(result.findings[0]).map((location) => location.line)).toContain(line);
      expect((await run(`${name}-fixed`, device)).findings).toEqual([]);
    }
    for (const device of worksOn) expect((await run(name, device)).verdict).toBe('ok');
  });
});

describeWithClang('freeing a block', () => {
  const freed = (by, between) =>
    compiled(
      kernel(`__shared__ int *p; if (t == 63) p = (int *)malloc(256); __syncthreads();
        p[t] = t; ${between}; if (t == ${by}) free(p);`),
      { block: 64, host: 'simulated' },
    );

  test('races with a use that nothing puts before it', async () => {
    expect(await freed(63, '__syncthreads()')).toBe('ok');
    expect(await freed(63, '__syncwarp(); __nanosleep(9)')).toBe('race');
  });

  test('is not reported beside the use after free that it leads to', async () => {
    expect(await freed(0, 'while (t >= 32) ((volatile int *)p)[t] = ((volatile int *)in)[t]')).toBe('out-of-bounds');
  });
});

describeWithClang('a loop as the optimiser leaves it', () => {
  test('still polls when its first poll has been moved in front of it', async () => {
    const body = `if (blockIdx.x == 0) { atomicExch(out, 1); return; } int n = 0;
      while (*(volatile int *)out == 0) if (++n % 100 == 0 && *(volatile int *)in) return;`;
    expect(await compiled(kernel(body), { grid: 2 })).toBe('warning race');
  });

  test('hangs though it prints now and then', async () => {
    const body = 'for (int n = 1; atomicAdd(out, 0) == 0; n++) if (n % 100000 == 0) printf("waiting %d", n);';
    expect(await compiled(kernel(body), { block: 1, host: 'simulated', maxSteps: 1e6 })).toBe('deadlock');
  });
});

describeWithClang('common idioms, and what the optimiser makes of them, are no cause for alarm', () => {
  const PADDED = 'struct P { char kind; double mass; int id; }; struct Q { short a; int b; };';

  test.each([
    [
      'a speculated load of unwritten memory',
      '__shared__ int x; if (in[1] == 0 && t == 0) x = in[2]; __syncthreads(); out[t] = in[1] == 0 ? x : 7;',
    ],
    [
      'a speculated load that would race',
      '__shared__ int x; if (t == 0) x = in[2]; if (t < 8) __syncwarp(0xff); out[t] = t < 8 ? x : 7;',
    ],
    [
      'a speculated load behind &&',
      '__shared__ int x; if (t == 0) x = in[2]; if (t < 8) __syncwarp(0xff); out[t] = t < 8 && x > 1;',
    ],
    [
      'padding that is copied whole or in slices',
      `__shared__ P p[32]; __shared__ Q q[32];
       p[t].kind = 1; p[t].mass = t; p[t].id = t; q[t].a = 1; q[t].b = t; __syncthreads();
       P mine = p[31 - t];
       mine.mass *= 2; mine.id += in[t];
       ((P *)out)[t] = mine;
       ((Q *)out)[128 + t] = q[31 - t];`,
    ],
    [
      'padding that a loop copies by bytes',
      `__shared__ Q q[32]; q[t].a = 1; q[t].b = t; __syncthreads();
       for (int i = t; i < sizeof q; i += 32) ((char *)out)[i] = ((char *)q)[i];`,
    ],
    [
      "the plain read that starts a compare-and-swap loop, as in CUDA's guide",
      `unsigned long long *p = (unsigned long long *)out, old = *p, guess;
       do { guess = old; old = atomicCAS(p, guess, __double_as_longlong(1 + __longlong_as_double(guess))); } while (guess != old);`,
    ],
    [
      'a variable that only the lane which is shuffled from has set',
      'int base; if (t == 0) base = atomicAdd(out, 32); out[1 + t + __shfl_sync(0xffffffff, base, 0)] = 1;',
    ],
    [
      'bit fields',
      `__shared__ struct { unsigned a : 3, b : 9, c : 4; } f[32];
       f[t].a = t; f[t].c = in[t]; __syncthreads(); out[t] = f[31 - t].a + f[31 - t].c;`,
    ],
    [
      'a scan that discards what it shuffles from outside',
      `if (t >= 20) return; int v = in[t];
       for (int d = 1; d < 32; d *= 2) { int w = __shfl_down_sync(0xfffff, v, d); if (t + d < 20) v += w; }
       out[t] = v;`,
    ],
    [
      "an early return whose store is merged with the others'",
      `__shared__ int s[32];
       if (t >= 20) {
         out[t] = 0;
         return;
       }
       s[t] = in[t]; __syncthreads();
       out[t] = s[19 - t];`,
    ],
  ])('%s', async (_name, body) => {
    for (const flags of ['-O0', '-O2']) expect(await compiled(kernel(body, PADDED), { flags })).toBe('ok');
  });
});

describeWithClang('compiled code', () => {
  test('an unset variable is found at -O0, and an unset element of an unrolled loop at -O2', async () => {
    expect(await compiled(kernel('int v; if (t < 8) v = 1; out[t] = v;'), { flags: '-O0' })).toBe('uninitialized');
    const unrolled =
      '__shared__ int s[4]; if (t < 3) s[t] = t; __syncthreads(); if (t == 0) for (int i = 0; i < 4; i++) out[i] = s[i];';
    expect(await compiled(kernel(unrolled))).toBe('uninitialized');
  });

  test.each(['h100', 'mi250'])('atomics keep their scope on %s', async (device) => {
    const source = kernel('atomicAdd_block(out, 1); atomicMax_block((unsigned *)in + blockIdx.x, 9u);');
    expect(await compiled(source, { device, block: 128 })).toBe('ok');
    expect(await compiled(source, { device, grid: 2 })).toBe('race');
  });

  test.each([
    ['CLK_LOCAL_MEM_FENCE', 'race'],
    ['CLK_GLOBAL_MEM_FENCE', 'ok'],
  ])('an OpenCL barrier with %s between accesses to a buffer: %s', async (flag, expected) => {
    const source = `kernel void k(global int *out, global int *in) {
      int t = get_local_id(0); in[t] = t; barrier(${flag}); out[t] = in[63 - t]; }`;
    expect(await compiled(source, { name: 'k.cl', block: 64 })).toBe(expected);
  });
});
