// Each idiom in many spellings and at two levels of optimisation, beside near misses that must stay errors.
import { beforeAll, describe, expect, test } from 'vitest';
import { prune } from '../../src/isa/link.ts';
import { compileOnce } from '../support/compiled.ts';
import { launch } from '../support/machine.ts';
import { describeWithClang } from '../support/tools.ts';
import { compiled } from './support.ts';

const PRELUDE = `
  #include <cuda/atomic>
  #define t threadIdx.x
  #define b blockIdx.x
  #define VOLATILE(x) (*(volatile int *)&(x))
  typedef cuda::atomic_ref<int, cuda::thread_scope_device> Ref;
  __device__ __noinline__ int get(int *p) { return *p; }
  __device__ __noinline__ int peek(int *p) { return *(volatile int *)p; }
  __device__ __noinline__ void put(int *p, int v) { *p = v; }
  __device__ __noinline__ int claim(int *p, int key) { return atomicCAS(p, 0, key); }
  #define WAIT(n) asm volatile("cp.async.wait_group " #n ";" ::: "memory")
  __device__ void fetch(int *to, int *from) {
    asm volatile("cp.async.ca.shared.global [%0], [%1], 4; cp.async.commit_group;" ::"r"((unsigned)__cvta_generic_to_shared(to)), "l"(from) : "memory");
  }
  struct Slot { int key, value; };`;

const handover = (set, wait = 'while (VOLATILE(flags[0]) == 0) {}', acquire = '__threadfence();') =>
  `if (b == 0) { out[1] = 7; ${set} } else { ${wait} ${acquire} out[2] = out[1]; }`;

const lastBlock = (write, read, fence = '__threadfence();') => `
  __shared__ bool last; volatile int *v = out;
  if (t == 0) { ${write} ${fence} last = atomicInc((unsigned *)flags, gridDim.x) == gridDim.x - 1; }
  __syncthreads();
  if (last) { ${read} }`;
const sumOf = (data) => `if (t == 0) { int s = 0; for (int i = 0; i < gridDim.x; i++) s += ${data}; flags[1] = s; }`;

const beside = (atomic, other = 'out[1 + t] = flags[0];') => `if (b == 0) ${atomic}; else ${other}`;

const insert = (probe) => `int key = 1 + (b * 32 + t) % 23; unsigned h = key * 5 % 16; ${probe}`;
const NEXT = 'h = (h + 1) % 64';

const staged = (use) => `__shared__ int s[128]; fetch(s + t, flags + t); fetch(s + 64 + t, flags + t); ${use}`;

const PAIR = { grid: 2, block: 1 };
const GRID = { grid: 4, block: 32 };

const IDIOMS = {
  'a flag that is set with a plain store': {
    options: PAIR,
    warning: {
      'from a constant': handover('__threadfence(); flags[0] = 3;'),
      'from a variable': handover('int v = flags[9] + 3; __threadfence(); flags[0] = v;'),
      'from a load after the fence': handover('__threadfence(); flags[0] = flags[9] + gridDim.x;'),
      'after other work': handover(
        '__threadfence(); out[9] = 1; for (int i = 0; i < gridDim.x; i++) out[20 + i] = i; flags[0] = 1;',
      ),
      'in a function': handover('__threadfence(); put(flags, gridDim.x);', 'while (!peek(flags)) {}'),
      'by an increment': handover('__threadfence(); flags[0]++;'),
      'and polled by an atomic add': handover(
        '__threadfence(); flags[0] = gridDim.x;',
        'while (atomicAdd(flags, 0) == 0) {}',
      ),
      'and polled by an acquiring load': handover(
        '__threadfence(); flags[0] = gridDim.x;',
        'while (!Ref(flags[0]).load(cuda::memory_order_acquire)) {}',
        '',
      ),
      'and polled with a break': handover(
        '__threadfence(); flags[0] = gridDim.x;',
        'for (;;) { int f = VOLATILE(flags[0]); if (f > 0) break; }',
      ),
      'and cleared by its reader': handover(
        '__threadfence(); flags[0] = gridDim.x;',
        undefined,
        '__threadfence(); flags[0] = 0;',
      ),
      'after its reader has given up and looked once more':
        'if (b == 1) VOLATILE(flags[0]) = gridDim.x; else { for (int i = 0; i < 3 && !VOLATILE(flags[0]); i++) {} out[0] = VOLATILE(flags[0]); }',
      'to give up a lock':
        'while (atomicCAS(flags, 0, 1)) {} __threadfence(); out[0]++; __threadfence(); flags[0] = 0;',
    },
    error: {
      'and only counted, in a short loop':
        'if (b == 1) flags[1] = 1; else for (int i = 0; i < 3; i++) if (!VOLATILE(flags[i])) out[i] = 1;',
      'with no release fence': handover('flags[0] = gridDim.x;'),
      'with a release fence of block scope': handover('__threadfence_block(); flags[0] = gridDim.x;'),
      'with no acquire fence': handover('__threadfence(); flags[0] = gridDim.x;', undefined, ''),
      'before the data': handover('__threadfence(); flags[0] = gridDim.x; out[1] = 8;'),
      'and read once, plainly': handover('__threadfence(); flags[0] = gridDim.x;', 'if (!flags[0]) return;'),
      'to initialise a lock, with no barrier':
        'if (b == 0) flags[0] = 0; while (atomicCAS(flags, 0, 1)) {} atomicExch(flags, 0);',
      'to initialise a work counter':
        'if (b == 0) { __threadfence(); flags[0] = 0; } for (int i; (i = atomicAdd(flags, 1)) < 9; ) out[i] = 1;',
    },
  },
  'volatile data that the last block reads with no acquire fence': {
    options: GRID,
    warning: {
      'by one thread': lastBlock('v[b] = b;', sumOf('v[i]')),
      'by many threads': lastBlock('v[b] = b;', 'if (t < gridDim.x) flags[1 + t] = v[t];'),
      'after a plain write': lastBlock('out[b] = b;', sumOf('v[i]')),
      'in a function': lastBlock('put(out + b, b);', sumOf('peek(out + i)')),
      'and overwrites with the total': lastBlock(
        'v[b] = b + 1;',
        `${sumOf('v[i]')} if (t == 0) { v[0] = flags[1]; flags[0] = 0; }`,
      ),
      'with no barrier':
        'if (t) return; VOLATILE(out[b]) = b; __threadfence(); if (atomicAdd(flags, 1) == 3) flags[1] = VOLATILE(out[0]);',
    },
    error: {
      'through a plain pointer': lastBlock('v[b] = b;', sumOf('out[i]')),
      'with no release fence': lastBlock('v[b] = b;', sumOf('v[i]'), ''),
      'with a release fence of block scope': lastBlock('v[b] = b;', sumOf('v[i]'), '__threadfence_block();'),
      'that was written after the fence': lastBlock('__threadfence(); v[b] = b;', sumOf('v[i]'), ''),
      'in a block that is not the last':
        'if (t) return; VOLATILE(out[b]) = b + 1; __threadfence(); if (atomicAdd(flags, 1) == 1) flags[1] = VOLATILE(out[3]);',
      'under a lock':
        'if (t) return; while (atomicCAS(flags, 0, 1)) {} VOLATILE(out[0]) += 1; __threadfence(); atomicExch(flags, 0);',
    },
  },
  'an atomic that changes nothing, beside a plain read': {
    options: GRID,
    warning: {
      or: beside('atomicOr(flags, 0)'),
      add: beside('out[99 + t] = atomicAdd(flags, 0)'),
      'add of a variable': beside('atomicAdd(flags, flags[9])'),
      'add of a float': beside('atomicAdd((float *)flags, 0.0f)'),
      'add of 64 bits': beside('atomicAdd((unsigned long long *)flags, 0ull)'),
      and: beside('atomicAnd(flags, ~0)'),
      max: beside('atomicMax(flags, -1 - (int)t)'),
      'compare-and-swap': beside('atomicCAS(flags, 0, 0)'),
      'after the read': 'if (b == 3) atomicXor(flags, 0); else out[b * 32 + t] = flags[0];',
    },
    error: {
      'in all lanes but one': beside('atomicOr(flags, t == 7)'),
      'only as a whole': beside('atomicAdd(flags, t % 2 ? 1 : -1)'),
      'in its low half': beside('atomicAdd((unsigned long long *)flags, 1ull << 32)', 'out[t] = flags[1];'),
      'beside a plain write': beside('atomicOr(flags, 0)', 'if (b == 1 && t == 0) flags[0] = 1;'),
    },
  },
  'the plain read of a slot before the atomic on it': {
    options: GRID,
    warning: {
      'in an if': insert('if (out[h] == 0) atomicCAS(&out[h], 0, key);'),
      'in a probing loop': insert(
        `for (;; ${NEXT}) { int k = out[h]; if (k == 0) k = atomicCAS(out + h, 0, key); if (k == 0 || k == key) break; }`,
      ),
      'with a loop of its own': insert(
        `for (;;) { while (out[h] != 0 && out[h] != key) ${NEXT}; int k = atomicCAS(out + h, 0, key); if (!k || k == key) return; }`,
      ),
      'in a condition': insert(
        `while (!(out[h] == key || (out[h] == 0 && atomicCAS(out + h, 0, key) == 0))) if (out[h] != key) ${NEXT};`,
      ),
      'in a structure': insert(
        `for (Slot *s = (Slot *)out + h; ; s++) { int k = s->key; if (!k) k = atomicCAS(&s->key, 0, key); if (!k || k == key) { atomicAdd(&s->value, 1); break; } }`,
      ),
      'through functions': insert(
        `for (;; ${NEXT}) { int k = get(out + h); if (k == 0) k = claim(out + h, key); if (k == 0 || k == key) break; }`,
      ),
      'of 64 bits': insert(
        'unsigned long long *p = (unsigned long long *)out + h; if (*p == 0) atomicCAS(p, 0ull, (unsigned long long)key);',
      ),
      'as volatile': insert('if (VOLATILE(out[h]) == 0) atomicCAS(&out[h], 0, key);'),
      'with an atomic_ref': insert(
        'int empty = 0; if (out[h] == 0) Ref(out[h]).compare_exchange_strong(empty, key, cuda::memory_order_relaxed);',
      ),
      'in shared memory': `__shared__ int s[32]; s[t] = 0; __syncthreads(); ${insert('if (s[h] == 0) atomicCAS(s + h, 0, key);')}`,
      'before an atomicMax': insert('if (key > out[h]) atomicMax(out + h, key);'),
    },
    ok: {
      'as the guess of a loop':
        'int old = out[0], guess; do { guess = old; old = atomicCAS(out, guess, guess + 2); } while (old != guess);',
      'as the guess in each round': 'int old; do old = out[0]; while (atomicCAS(out, old, old + 2) != old);',
      'as the guess of an atomic_ref':
        'int old = out[0]; while (!Ref(out[0]).compare_exchange_weak(old, old + 2, cuda::memory_order_relaxed)) {}',
    },
    error: {
      'when the atomic is on another word':
        'if (b == 0) { atomicAdd(out, 1); return; } int seen = out[0]; for (int i = 0; i < gridDim.x; i++) if (atomicCAS(out + 8 + i, seen, 5)) break;',
      'when the atomic is on the next slot': insert('if (out[h] == 0) atomicCAS(&out[h + 1], 0, key);'),
      'when the value is only copied out': insert('flags[b * 32 + t] = out[h]; atomicCAS(&out[h], 0, key);'),
      'when the atomic is an exchange': 'int v = out[0]; if (v < 99) atomicExch(out, v + 1);',
      'when the atomic is an add': 'if (out[0] < 9) atomicAdd(out, 1);',
      'when nothing looks at the outcome': 'int v = out[0]; atomicCAS(out, v, v + 1);',
      'when others store plainly': insert(
        'if (b + t == 0) out[h] = key; else if (out[h] == 0) atomicCAS(&out[h], 0, key);',
      ),
      'when the value beside the key is read too': insert(
        'Slot *s = (Slot *)out + h; if (s->key == 0 && atomicCAS(&s->key, 0, key) == 0) s->value = key; else flags[b * 32 + t] = s->value;',
      ),
    },
  },
  'lanes of a lockstep warp that store one value': {
    options: { device: 'p100' },
    warning: {
      'a constant': 'if (out[0] == 0) out[0] = 1;',
      'a variable, after a read on the same line': 'if (out[0] == 0) out[0] = gridDim.x;',
      'from another word': 'out[0] = out[1] + 1;',
    },
    error: {
      'that they have incremented': 'out[0] += 1;',
      'on another line': 'int v = out[0];\nout[0] = v + 1;',
      'through functions': 'put(out, get(out) + 1);',
      'through an array': 'int a[2] = {}; a[flags[0]] = out[0];\nout[0] = a[flags[1]] + 1;',
    },
  },
  'an asynchronous copy': {
    options: { block: 64 },
    ok: {
      'that its own thread waits for': staged('WAIT(0); out[t] = s[t] + s[64 + t];'),
      'that others read after the wait and a barrier': staged('WAIT(1); __syncthreads(); out[t] = s[63 - t];'),
    },
    error: {
      'with no wait': staged('__syncthreads(); out[t] = s[t];'),
      'whose group the wait leaves in flight': staged('WAIT(1); out[t] = s[64 + t];'),
      'with the barrier before the wait': staged('__syncthreads(); WAIT(0); out[t] = s[63 - t];'),
      'that is overwritten in flight': staged('s[t] = 1; WAIT(0); out[t] = s[t];'),
    },
  },
  'a plain reset of a counter': {
    options: GRID,
    ok: { 'by the thread with the last ticket': 'if (atomicAdd(flags, 1) == 127) flags[0] = 0;' },
    error: {
      'by the thread with the first ticket': 'if (atomicAdd(flags, 1) == 0) flags[0] = 0;',
      'by a thread that ignores its ticket': 'atomicAdd(flags, 1); if (b == 3 && t == 31) flags[0] = 0;',
    },
  },
};

const cases = Object.entries(IDIOMS).flatMap(([idiom, { options, ...bySeverity }]) =>
  Object.entries(bySeverity).flatMap(([severity, spellings]) =>
    Object.entries(spellings).map(([spelling, body]) => ({ idiom, spelling, severity, body, options })),
  ),
);
const SOURCE =
  PRELUDE +
  cases.map(({ body }, i) => `\nextern "C" __global__ void k${i}(int *out, int *flags) {\n${body}\n}`).join('');

describeWithClang('idioms', () => {
  const programs = {};
  beforeAll(async () => {
    for (const level of ['-O0', '-O2']) programs[level] = await compileOnce('k.cu', SOURCE, { flags: [level] });
  }, 120_000);

  function severityOf(index, level) {
    const kernel = `k${index}`;
    const drive = ({ enqueue, request }) => enqueue({ ...request, kernel });
    const { findings } = launch(prune(programs[level], [kernel]), { ...cases[index].options, checks: 'all', drive });
    expect(findings.filter(({ kind }) => kind !== 'race')).toEqual([]);
    return ['error', 'warning'].find((severity) => findings.some((finding) => finding.severity === severity)) ?? 'ok';
  }

  describe.each(Object.keys(IDIOMS))('%s', (idiom) => {
    const own = cases.map((one, index) => ({ ...one, index })).filter((one) => one.idiom === idiom);
    test.each(own)('$spelling: $severity', ({ index, severity }) => {
      expect([severityOf(index, '-O0'), severityOf(index, '-O2')]).toEqual([severity, severity]);
    });
  });
});

describeWithClang("the C library's own synchronisation", () => {
  const around = (call, who) => `#include <cstdio>
    extern "C" __global__ void k(int *out, int *in) {
      int i = blockIdx.x * blockDim.x + threadIdx.x;
      if (i == 0) out[0] = 1;
      ${call};
      if (i == ${who}) out[1] = out[0];
    }`;

  test.each([
    ['printf("")', 127],
    ['free(malloc(in[1]))', 127],
    ['printf("")', 1],
  ])('in %s does not order thread 0 before thread %i', async (call, who) => {
    expect(await compiled(around(call, who), { grid: 2, block: 64, host: 'simulated' })).toBe('race');
  });

  test("is no fence for the user's flag", async () => {
    const source = (fence) => `#include <cstdio>
      extern "C" __global__ void k(int *out, int *in) {
        if (blockIdx.x == 0) { out[0] = 1; printf(""); ${fence} atomicExch(out + 9, 1); }
        else { while (!atomicAdd(out + 9, 0)) {} __threadfence(); out[1] = out[0]; }
      }`;
    const options = { grid: 2, block: 1, host: 'simulated' };
    expect([await compiled(source(''), options), await compiled(source('__threadfence();'), options)]).toEqual([
      'race',
      'ok',
    ]);
  });
});
