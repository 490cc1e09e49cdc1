import { beforeAll, expect, test } from 'vitest';
import { prune } from '../../../src/isa/link.ts';
import type { Program } from '../../../src/isa/program.ts';
import { compileOnce } from '../../support/compiled.ts';
import { launch } from '../../support/machine.ts';
import { describeWithClang } from '../../support/tools.ts';

const PRELUDE = `
  struct Row { int a[4]; int n; };
  struct Grid { int m[2][3]; int n; };
  struct Message { int length; int data[1]; };
  struct Tail { int n; int a[4]; __device__ void put(int i) { a[i] = 1; } };
  struct Padded { char tag; double value; int unused; };
  struct Sum { int total; __device__ Sum() {} __device__ void add(int x) { total += x; } };
  __device__ float3 operator+(float3 a, float3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  __device__ void maybe(int &x, int set) { if (set) x = 1; }
  __device__ __noinline__ void fill(int *p, int n) { for (int i = 0; i < n; i++) p[i] = i; }
  __device__ __noinline__ int await(int *flag) { int n = 0; while (!*flag) n++; return n; }`;

/** Each body runs in five threads, where `t` is the thread's index and `zero` is 0. */
const CASES = {
  uninitialized: {
    'a sum that starts unset': 'int s; for (int i = 0; i <= zero; i++) s += flags[i]; out[t] = s;',
    'a local that one branch sets': 'int x; if (t < 4) x = 7; out[t] = x;',
    'a local that a callee may set': 'int x; maybe(x, zero); if (x) out[t] = 1;',
    'an array that becomes registers': 'int a[4]; for (int i = 0; i < 4; i++) a[i] += flags[i]; out[t] = a[0] + a[3];',
    'the unset end of an array in memory': 'int a[5]; fill(a, 4); out[t] = a[t];',
    'a vector passed by value': 'float3 s; s = s + make_float3(t, t, t); out[t] = s.y;',
    'a member that the constructor forgets': 'Sum s; s.add(t); out[t] = s.total;',
    'the one struct of five that is unset, copied out':
      '__shared__ Row r[5]; if (t != 3) r[t] = ((Row *)flags)[t]; __syncthreads(); ((Row *)out)[t] = r[t];',
    'a scalar that is reinterpreted': 'float x; if (zero) x = 1; int i; memcpy(&i, &x, 4); if (i) out[t] = 1;',
    'a pointer': 'int *p; if (zero) p = out; p[t] = 1;',
    'a local declared in a loop': 'for (int i = 0; i < 2 + zero; i++) { int x; if (i == 0) x = 1; out[t] += x; }',
  },
  race: {
    'structs that are copied over their neighbours': 'Row *r = (Row *)out + 8 * blockIdx.x; r[t] = r[t + 1];',
    'atomics that differ only in scope':
      'if (!t) blockIdx.x ? atomicAdd_block(out, 1) : zero ? atomicAdd_system(out + 1, 1) : atomicAdd(out, 1);',
  },
  deadlock: {
    'a wait on a plain variable': 'while (*flags == 0) {} out[t] = 1;',
    'a wait in a function whose result is unused': 'await(flags); out[t] = 1;',
  },
  'out-of-bounds': {
    'the first member of a shared struct': '__shared__ Row s; s.a[t] = 0; __syncthreads(); out[t] = s.a[0];',
    'a member of a local struct': 'Row r = {}; out[t] = r.a[t];',
    'a member through a pointer': '((Row *)out)->a[t] = 1;',
    'a negative index': '((Tail *)out)[t].a[zero - 1] = 1;',
    'the last member in an array of structs': 'if (t == 4) ((Tail *)out)[zero].a[t] = 1;',
    'the last member in a method': '((Tail *)out)->put(t);',
    'an atomic on a member': 'atomicAdd(&((Row *)out)->a[t], 1);',
    'a member bound to a reference': 'maybe(((Row *)out)->a[t], 1);',
    'the whole of a 2-D member': '((Grid *)out)->m[1][t] = 1;',
    'a copy into too small a scalar': 'int i; double d = t; memcpy(&i, &d, 8); out[t] = i;',
    'a copy from too small a scalar': 'int i = t; long n; memcpy(&n, &i, 8); out[t] = n;',
    'a constant index': 'if (t == 0) ((Row *)out)->a[4] = 1;',
  },
  ok: {
    'a local that is set and used under one condition':
      'int x; if (t < 2) x = flags[t]; __syncthreads(); if (t < 2) out[t] = x;',
    'an unset local that only travels in a shuffle': 'int x; if (t == 0) x = flags[0]; out[t] = __shfl_sync(31, x, 0);',
    'a vector with an unset member, copied out': 'int4 v; v.x = v.y = v.z = t; ((int4 *)out)[t] = v;',
    'padding, and a member that one branch sets': 'Padded p; p.tag = t; if (t) p.value = t; ((Padded *)out)[t] = p;',
    'a scalar that is read from an odd address': 'int i; memcpy(&i, (char *)flags + t, 4); out[t] = i;',
    'copies of different lengths and spaces':
      '__shared__ char s[40]; char *p = t & 1 ? s + 8 * t : (char *)out + 8 * t; memset(p, 7, t); if (t && p[t - 1] != 7) __trap();',
    'the set part of an array': 'int a[8]; fill(a, 5); out[t] = a[t];',
    'a loop that ends': 'int n = 0; while (n < flags[t]) n++; out[t] = n;',
    'rows walked as one': '__shared__ Grid g; g.m[0][t] = t; ((Grid *)out)->m[0][t] = g.m[0][t];',
    'a trailing array': '((Message *)out)->data[t] = 1; ((Tail *)flags)->a[t + 4] = 1;',
    'the address past a member': 'Row *r = (Row *)out; int *p = &r->a[t]; if (p < &r->a[4]) *p = 1;',
    'a load that the optimiser would hoist':
      '__shared__ int p; if (!t) p = 3; int s = 0; for (int i = 0; i < 9 + zero; i++) s += t ? flags[i] : p * i; out[t] = s;',
  },
};

const cases = Object.entries(CASES).flatMap(([verdict, bodies]) =>
  Object.entries(bodies).map(([name, body]) => ({ verdict, name, body })),
);
const kernels = cases.map(
  ({ body }, i) =>
    `extern "C" __global__ void k${i}(int *out, int *flags) { int t = threadIdx.x, zero = flags[99]; ${body} }`,
);

for (const device of ['h100', 'mi250']) {
  describeWithClang(`optimised code on ${device}`, () => {
    let program: Program;
    beforeAll(async () => {
      program = await compileOnce('k.cu', [PRELUDE, ...kernels].join('\n'), { device });
    }, 60_000);

    test.for(cases.map((one, i) => ({ ...one, kernel: `k${i}` })))('$verdict: $name', ({ verdict, kernel }) => {
      const drive = ({ enqueue, request }) => enqueue({ ...request, kernel, grid: [verdict === 'race' ? 2 : 1, 1, 1] });
      const result = launch(prune(program, [kernel]), { device, block: 5, checks: 'all', drive });
      expect(result.verdict, result.text).toBe(verdict);
    });
  });
}
