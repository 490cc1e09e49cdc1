import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runBatch } from '../../src/fuzz/batch.ts';
import { explore, fuzz } from '../../src/fuzz/index.ts';
import { exploreScenario, fuzzScenario, scenarioRunner } from '../../src/fuzz/node/api.ts';
import { ScenarioSearch } from '../../src/fuzz/scenario-target.ts';
import { EMPTY_CORPUS } from '../../src/fuzz/search/corpus.ts';
import { ReplayScheduler } from '../../src/runner/replay-scheduler.ts';
import { simulate } from '../../src/runner/runner.ts';
import { folderWith } from '../support/scenarios.ts';
import { describeWithClang } from '../support/tools.ts';
import { prepareKernel, replayOn, scenarioOf, sourceOf } from './support.ts';

/** Block 1 sets w[2] if it sees the flag and not the data. The flag is set on line 2, and read on line 3. */
const message = (release, acquire, order = "'relaxed'", scope = "'device'") =>
  `if (b === 0) { atomicStore(w[0], 1); ${release}
   atomicStore(w[1], 1, ${order === "'relaxed'" ? order : "'release'"}, ${scope}); }
   else if (atomicLoad(w[1], ${order === "'relaxed'" ? order : "'acquire'"}, ${scope}) === 1) { ${acquire}
   if (atomicLoad(w[0]) === 0) w[2] = 1; }`;
const MESSAGE = { w: [1, 1, 0] };

/** Both blocks add to w[2] if each misses the other's store. */
const storeBuffering = (fence, order = "'relaxed'") =>
  `atomicStore(w[b], 1, ${order}); ${fence} if (atomicLoad(w[1 - b], ${order}) === 0 && atomicAdd(w[2], 1) === 1) trap('both');`;

test.each([
  ['a message with no fences', message('', ''), MESSAGE, 'wrong-result', /both before the write of the flag and after/],
  ['a message with no acquire', message('fence();', ''), MESSAGE, 'wrong-result', /acquire fence of device scope/],
  ['a message with no release', message('', 'fence();'), MESSAGE, 'wrong-result', /release fence of device scope/],
  [
    'fences that are too narrow',
    message("fence('seq_cst', 'block');", 'fence();'),
    MESSAGE,
    'wrong-result',
    /release fence of device/,
  ],
  [
    'store buffering with acq_rel fences',
    storeBuffering("fence('acq_rel');"),
    {},
    'trap',
    /seq_cst fence of device scope/,
  ],
  [
    'a store that lands after the next owner of a lock has stored',
    'while (atomicExchange(w[0], 1) === 1) {} const turn = atomicAdd(w[2], 1); atomicStore(w[1], turn); atomicStore(w[0], 0);',
    { w: [0, 1, 2] },
    'wrong-result',
    /fence/,
  ],
  [
    'a fence that comes after the flag',
    message('', 'fence();').replace('); }', '); fence(); w[3] = 1; }'),
    MESSAGE,
    'wrong-result',
    /release fence of device scope/,
  ],
  [
    'a fence of the right scope that comes after the flag',
    message("fence('seq_cst', 'block');", 'fence();').replace('); }', '); fence(); }'),
    MESSAGE,
    'wrong-result',
    /release fence of device scope/,
  ],
  [
    "a counter's reset that lands after the next update",
    'if (b === 0) { atomicStore(w[0], 5); atomicStore(w[1], 1); } else { while (atomicLoad(w[1]) === 0) {} fence(); atomicAdd(w[0], 1); }',
    { w: [6, 1] },
    'wrong-result',
    /release fence of device scope/,
  ],
])('%s fails only under weak memory, and the report names the fence', async (_, body, options, verdict, hint) => {
  const result = explore(await prepareKernel(body, options));
  expect(result).toMatchObject({ verdict, needsStaleValue: true, memory: 'weak' });
  expect((await replayOn(body, result.reproducer)).findings[0]).toMatchObject({
    kind: verdict,
    hint: expect.stringMatching(hint),
  });
  const sequential = await prepareKernel(body, { ...options, device: { memory: 'sequential' } });
  expect(explore(sequential)).toMatchObject({ verdict: 'ok', complete: true, memory: 'sequential' });
});

test.each([
  ['a message between fences', message('fence();', 'fence();'), MESSAGE],
  ['a message by release and acquire', message('', '', "'acq_rel'"), MESSAGE],
  [
    'a release that a later store of the same thread carries on',
    `if (b === 0) { atomicStore(w[0], 1); atomicStore(w[1], 1, 'release'); atomicStore(w[1], 2); }
     else if (atomicLoad(w[1], 'acquire') === 2 && atomicLoad(w[0]) === 0) trap('stale');`,
    {},
  ],
  ['store buffering with seq_cst fences', storeBuffering('fence();'), {}],
  ['store buffering with seq_cst accesses', storeBuffering('', "'seq_cst'"), {}],
  [
    'two reads of one word',
    "if (b === 0) atomicStore(w[0], 1); else if (atomicLoad(w[0]) > atomicLoad(w[0])) trap('back');",
    {},
  ],
  [
    'store buffering with seq_cst fences that could be late',
    `atomicStore(w[4 + b], 1); ${storeBuffering('fence();')}`,
    {},
  ],
  [
    'an update after a released reset',
    "if (b === 0) { atomicStore(w[0], 5); atomicStore(w[1], 1, 'release'); } else { while (atomicLoad(w[1], 'acquire') === 0) {} atomicAdd(w[0], 1); }",
    { w: [6, 1] },
  ],
  [
    'a message between warps whose other lanes have left',
    `if (t % 2 === 1) return; ${message('', '', "'acq_rel'").replace('b === 0', 't === 0')}`,
    { ...MESSAGE, grid: 1, block: 4, device: { lanes: 2 } },
  ],
  ['a wait for a relaxed flag', 'if (b === 0) atomicStore(w[0], 1); else while (atomicLoad(w[0]) === 0) {}', {}],
  ['data across a barrier', "w[t] = 1; syncThreads(); if (w[1 - t] === 0) trap('stale');", { grid: 1, block: 2 }],
])('%s is proved under weak memory, and passes a random search', async (_, body, options) => {
  const prepared = await prepareKernel(body, options);
  expect(explore(prepared)).toMatchObject({ verdict: 'ok', complete: true, memory: 'weak' });
  expect(await fuzz(prepared, { runs: 60 })).toMatchObject({ verdict: 'ok' });
});

test('a lane whose store loses to another in one instruction reads nothing older', async () => {
  const body = "atomicStore(w[0], t + 1); if (atomicLoad(w[0]) === 0) trap('back');";
  const prepared = await prepareKernel(body, { grid: 1, block: 2 });
  // The reduced search has lanes store one at a time.
  expect(explore(prepared, { reduces: false })).toMatchObject({ verdict: 'ok', complete: true, memory: 'weak' });
});

test('a random search finds a stale value, which a plain run sees only by its schedule', async () => {
  const prepared = await prepareKernel(message('', ''), MESSAGE);
  expect(simulate(prepared).verdict).toBe('ok');
  const { needsStaleValue, findings, reproducer } = await fuzz(prepared);
  expect([needsStaleValue, findings[0].message]).toEqual([true, expect.stringContaining('stale value of w[0]')]);
  const accesses = findings[0].notes
    .filter(({ access }) => access)
    .map(({ access, value, stack }) => [access, value, stack[0].line]);
  expect(accesses).toEqual([
    ['read', '0', 4],
    ['write', '1', 1],
  ]);
  expect((await replayOn(message('fence();', 'fence();'), reproducer)).verdict).toBe('ok');
});

test.each([0, 1, 2])('a random search soon finds a fence that comes after the flag, with seed %d', async (seed) => {
  const body = `if (b === 0) { atomicStore(w[0], 1); atomicStore(w[1], 1); fence(); w[2] = 1; }
    else { while (atomicLoad(w[1]) === 0) {} fence(); if (atomicLoad(w[0]) === 0) trap('stale'); }`;
  const search = new ScenarioSearch(await prepareKernel(body), { seed });
  const { failures } = await runBatch(search, { first: 0, stride: 1, count: 150, corpus: EMPTY_CORPUS });
  expect(failures.size).toBe(1);
});

test("a property's schedules are aimed too", async () => {
  const body = `if (b === 0) { atomicStore(w[0], 1); atomicStore(w[1], 1); fence(); w[2] = 1; }
    else { while (atomicLoad(w[1]) === 0) {} fence(); if (atomicLoad(w[0]) === 0) trap('stale'); }`;
  const folder = folderWith({ 'k.ts': sourceOf(body), 'k.json': JSON.stringify(scenarioOf()) });
  const run = await scenarioRunner(join(folder, 'k.json'));
  expect(Array.from({ length: 150 }).some((_, number) => run(number).verdict === 'trap')).toBe(true);
});

test('a stale acquire of an older release is no race', async () => {
  const body = `if (b === 0) { w[0] = 1; atomicStore(w[1], 1, 'release'); atomicStore(w[1], 2); }
    else if (atomicLoad(w[1], 'acquire') === 1 && w[0] === 0) trap('stale');`;
  expect(explore(await prepareKernel(body))).toMatchObject({ verdict: 'ok', complete: true });
});

test.each([
  [
    'if (b === 0) w[0] = 1; else if (w[0] === 0 && atomicLoad(w[1]) === 1) trap("old"); if (b === 0) atomicStore(w[1], 1);',
    /does harm in this schedule/,
  ],
  ['w[0] = w[0] + 1;', /runs give different results/],
  ['if (b === 0) w[0] = 1; else if (w[0] === 2) w[1] = 1;', /No schedule was found in which the race does harm/],
])('the race in "%s" is judged by what it does', async (body, text) => {
  const { verdict, findings } = await fuzz(await prepareKernel(body));
  expect([verdict, findings[0].notes.at(-1).text]).toEqual(['race', expect.stringMatching(text)]);
});

test('a failure can be suppressed by the variable whose stale value it follows', async () => {
  const suppressed = (variable) => ({ ...MESSAGE, suppressions: [{ kind: 'trap', variable, reason: 'known' }] });
  const body = message('', '').replace('w[2] = 1', "trap('stale')");
  expect((await fuzz(await prepareKernel(body, suppressed('w')), { runs: 200 })).suppressed).toHaveLength(1);
  expect((await fuzz(await prepareKernel(body, suppressed('other')), { runs: 200 })).verdict).toBe('trap');
});

describeWithClang('host threads', () => {
  const program = (store, load) => `#include <assert.h>
    #include <pthread.h>
    int data, flag;
    void *produce(void *) { __atomic_store_n(&data, 1, __ATOMIC_RELAXED); __atomic_store_n(&flag, 1, ${store}); return 0; }
    int main() {
      pthread_t writer;
      pthread_create(&writer, 0, produce, 0);
      if (__atomic_load_n(&flag, ${load})) assert(__atomic_load_n(&data, __ATOMIC_RELAXED) == 1);
      pthread_join(writer, 0);
    }`;
  const search = (source) => fuzzScenario(join(folderWith({ 'm.cu': source }), 'm.cu'), { runs: 200 });

  test('see stale values too, unless a release and an acquire order them', async () => {
    const relaxed = await search(program('__ATOMIC_RELAXED', '__ATOMIC_RELAXED'));
    expect(relaxed).toMatchObject({ verdict: 'trap', needsStaleValue: true });
    expect((await search(program('__ATOMIC_RELEASE', '__ATOMIC_ACQUIRE'))).verdict).toBe('ok');
  });

  const exhaust = (source, expected) => {
    const folder = folderWith({ 'm.cu': source, 'm.json': JSON.stringify({ program: 'm.cu', expect: expected }) });
    return exploreScenario(join(folder, 'm.json'), { shrinks: false });
  };

  test('are proved though one blocks in a join', async () => {
    expect(await exhaust(program('__ATOMIC_RELEASE', '__ATOMIC_ACQUIRE'))).toMatchObject({ complete: true });
  });

  test('that have printed different text are in different states', async () => {
    const source = `#include <pthread.h>
      #include <stdio.h>
      int w; char text[2];
      void *count(void *) {
        int hits = 0;
        for (int i = 1; i < 9; i++) hits += __atomic_load_n(&w, __ATOMIC_SEQ_CST) == i;
        text[0] = '0' + (hits == 8);
        puts(text);
        text[0] = 0;
        return 0;
      }
      int main() {
        pthread_t reader;
        pthread_create(&reader, 0, count, 0);
        for (int i = 1; i < 9; i++) __atomic_store_n(&w, i, __ATOMIC_SEQ_CST);
        pthread_join(reader, 0);
      }`;
    expect((await exhaust(source, { stdout: '0\n' })).verdict).toBe('wrong-result');
  });

  test("see past a kernel's last fence, which comes after its flag", async () => {
    const source = `#include <assert.h>
      __global__ void k(int *p) { atomicExch_system(p, 1); atomicExch_system(p + 1, 1); __threadfence_system(); }
      int main() {
        int *p;
        cudaMallocHost(&p, 8);
        p[0] = p[1] = 0;
        k<<<1, 1>>>(p);
        while (!__atomic_load_n(p + 1, __ATOMIC_RELAXED));
        __atomic_thread_fence(__ATOMIC_SEQ_CST);
        assert(__atomic_load_n(p, __ATOMIC_RELAXED));
      }`;
    expect((await exhaust(source)).verdict).toBe('trap');
  });
});

describeWithClang('a fence of libcu++', () => {
  const source = `#include <cuda/atomic>
    #include <assert.h>
    __global__ void k(int *w, int order) {
      cuda::atomic_ref<int> mine(w[blockIdx.x]), other(w[1 - blockIdx.x]);
      mine.store(1, cuda::memory_order_relaxed);
      cuda::atomic_thread_fence(cuda::memory_order(order), cuda::thread_scope_device);
      if (other.load(cuda::memory_order_relaxed) == 0) assert(atomicAdd(&w[2], 1) == 0);
    }`;

  test('orders a store before a load only if it is seq_cst', async () => {
    const scenario = (order) =>
      JSON.stringify(scenarioOf({ program: 'k.cu', launch: { kernel: 'k', grid: 2, block: 1, args: ['w', order] } }));
    const folder = folderWith({ 'k.cu': source, 'acq_rel.json': scenario(4), 'seq_cst.json': scenario(5) });
    expect((await exploreScenario(join(folder, 'acq_rel.json'), { shrinks: false })).verdict).toBe('trap');
    expect((await exploreScenario(join(folder, 'seq_cst.json'))).verdict).toBe('ok');
  });
});

test("a fault is put down to its own thread's last stale load, however many came before", async () => {
  const prepared = await prepareKernel(`if (b === 0) for (let i = 0; i < 6; i++) atomicStore(w[i], 1);
    else { for (let i = 0; i < 5; i++) atomicLoad(w[i]); w[8 - atomicLoad(w[5])] = 1; }`);
  const turns = [
    { agent: 'r0.k0.b0.w0', steps: 100 },
    { agent: 'r0.k0.b1.w0', steps: 100, stale: [1, 1, 1, 1, 1, 1] },
  ];
  const { findings } = simulate(prepared, { scheduler: new ReplayScheduler({ turns, blocks: [], cycle: [] }) });
  expect(findings[0]).toMatchObject({ kind: 'out-of-bounds', message: expect.stringContaining('stale value of w[5]') });
});
