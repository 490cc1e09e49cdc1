import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Ownership } from '../../src/fuzz/exhaustive/ownership.ts';
import { ReplayDriver } from '../../src/fuzz/exhaustive/replay-driver.ts';
import { explore } from '../../src/fuzz/index.ts';
import { SearchScheduler } from '../../src/fuzz/search/scheduler.ts';
import { prepareFile } from '../../src/runner/load/load.ts';
import { folderWith } from '../support/scenarios.ts';
import { prepareKernel, replayOn } from './support.ts';

const word = fc.constantFrom('0', '1', '2 + me');
const value = fc.constantFrom('0', '1', 'r', 'r + 1');
const statement = fc.oneof(
  fc.tuple(word, value).map(([at, stored]) => `w[${at}] = ${stored};`),
  word.map((at) => `r = w[${at}];`),
  fc.tuple(word, value).map(([at, stored]) => `atomicStore(w[${at}], ${stored});`),
  word.map((at) => `r += atomicLoad(w[${at}]);`),
  word.map((at) => `r = atomicAdd(w[${at}], 1);`),
  word.map((at) => `r = atomicExchange(w[${at}], 1);`),
  word.map((at) => `{ const m = activeMask(); r += u32(m) + 4 * atomicAdd(w[${at}], u32(m)); }`),
  fc.constantFrom('fence();', 'while (atomicExchange(w[1], 1) === 1) { atomicStore(w[1], r & 1); }'),
);
const statements = fc.array(statement, { minLength: 1, maxLength: 2 }).map((lines) => lines.join(' '));
const shapes = fc.constantFrom(
  { me: 'b', grid: 2, block: 1 },
  { me: 't', grid: 1, block: 2 },
  { me: 't', grid: 1, block: 2, device: { memory: 'sequential' } },
  // These lanes are alike.
  { me: '0', grid: 1, block: 2, device: { memory: 'sequential' } },
);

test('the reduced search reaches the same ends as the full one, and the same livelocks', async () => {
  const property = fc.asyncProperty(
    statements,
    statements,
    statements,
    shapes,
    async (both, first, second, { me, ...shape }) => {
      const body = `const me: u32 = ${me}; let r: u32 = 0; ${both} if (me === 0) { ${first} } else { ${second} } atomicAdd(w[4 + me], r);`;
      const prepared = await prepareKernel(body, shape);
      const [reduced, full] = [true, false].map((reduces) => {
        const ends = new Set();
        const onEnd = (runner) => ends.add(runner.bytes(prepared.buffers.get('w')).join());
        const { verdict } = explore(prepared, { reduces, onEnd, checks: 'basic', shrinks: false });
        return { verdict, ends: verdict === 'ok' ? [...ends].sort() : [] };
      });
      expect(reduced).toEqual(full);
    },
  );
  // Two states of this differ only in whether a thread has seen a plain store that overwrites nothing.
  const examples = [
    [
      'w[0] = 0; r = atomicAdd(w[2 + me], 1);',
      'r += 1 + 4 * atomicAdd(w[0], 1);',
      'w[0] = 0; r += atomicLoad(w[0]);',
      { me: 'b', grid: 2, block: 1 },
    ],
  ];
  await fc.assert(property, { seed: 22, examples, numRuns: Number(process.env.REDUCTION_RUNS ?? 15) });
});

test('accesses to memory that no other thread uses make no states', async () => {
  const body = 'for (let i = 0; i < 50; i++) atomicAdd(w[1 + b], 1); atomicAdd(w[0], 1);';
  const { complete, states } = explore(await prepareKernel(body, { w: [2, 50, 50] }));
  expect([complete, states < 12]).toEqual([true, true]);
});

test('a failed try for a lock is not simulated again while its holder writes other words', async () => {
  const body = `if (b === 0) { for (let i: u32 = 1; i < 40; i++) atomicStore(w[1], i); atomicStore(w[0], 1); }
    else { while (atomicAdd(w[0], 0) === 0) {} w[2] = atomicLoad(w[1]); }`;
  const prepared = await prepareKernel(body, { w: [1, 39, 39], device: { memory: 'sequential' } });
  const tries = vi.spyOn(ReplayDriver.prototype, 'try');
  expect(explore(prepared)).toMatchObject({ verdict: 'ok', complete: true });
  const triesOf = (block) => tries.mock.calls.filter(([{ agent }]) => agent === `r0.k0.b${block}.w0`).length;
  expect(triesOf(1)).toBeLessThan(triesOf(0) / 2);
  tries.mockRestore();
});

test('a wait that fails at first is tried again once its word has changed', async () => {
  const body = `if (b === 0) { atomicStore(w[1], 1); atomicStore(w[0], 1); atomicStore(w[0], 0); atomicStore(w[1], 2); }
    else while (atomicLoad(w[1]) !== 2) if (atomicAdd(w[0], 0) === 1) trap('in the window');`;
  const prepared = await prepareKernel(body, { device: { memory: 'sequential' } });
  // Long turns keep the random runs from finding it first.
  const samples = vi.spyOn(SearchScheduler.prototype, 'quantum').mockReturnValue(512);
  expect(explore(prepared, { shrinks: false }).verdict).toBe('trap');
  samples.mockRestore();
});

test.each([
  ['a seq_cst load', "if (atomicLoad(w[0], 'seq_cst') === 0) trap('stale');", {}],
  ['a store', 'atomicStore(w[0], 2);', { w: [2] }],
])('%s gets a choice of writes in a state that differs from another only in a fence', async (_, access, options) => {
  // Block 0 leaves out its fence if it is overtaken between two loads.
  const body = `if (b === 0) { atomicStore(w[0], 1); if (atomicAdd(w[2], 0) === atomicAdd(w[2], 0)) fence(); atomicExchange(w[1], 1); }
    else { atomicExchange(w[2], 1); while (atomicAdd(w[1], 0) === 0) {} fence(); ${access} }`;
  const samples = vi.spyOn(SearchScheduler.prototype, 'pickWrite').mockReturnValue(0);
  expect(explore(await prepareKernel(body, options), { shrinks: false }).verdict).not.toBe('ok');
  samples.mockRestore();
});

test('a host step that is filled in from a diamond leads where a simulated one does', async () => {
  const scenario = {
    program: new URL('../../bench/fuzz/device/increment.ts', import.meta.url).pathname,
    host: { ports: 1, threads: 1 },
    buffers: { results: { type: 'u64', length: 2 } },
    launch: { kernel: 'increment', grid: 1, block: 2, args: ['results'] },
  };
  const prepared = await prepareFile(`${folderWith({ 'rpc.json': JSON.stringify(scenario) })}/rpc.json`);
  const inferred = explore(prepared);
  const unknown = vi.spyOn(Ownership.prototype, 'footprintOf').mockReturnValue(undefined);
  const simulated = explore(prepared);
  unknown.mockRestore();
  expect(inferred).toMatchObject({ complete: true, states: simulated.states });
  expect(inferred.runs).toBeLessThan(simulated.runs);
});

test('a whole warp of like lanes is proved', async () => {
  const prepared = await prepareKernel('atomicAdd(w[0], 1); atomicAdd(w[0], 2);', { grid: 1, block: 32, w: [96] });
  expect(explore(prepared)).toMatchObject({ verdict: 'ok', complete: true });
});

test('a livelock that like lanes must take in turn is found', async () => {
  // Each lane gives up when it sees the other trying.
  const body = 'while (atomicAdd(w[0], 1) !== 0) atomicAdd(w[0], 0xffffffff); atomicAdd(w[0], 0xffffffff);';
  const { verdict, reproducer } = explore(await prepareKernel(body, { grid: 1, block: 3 }), { shrinks: false });
  expect([verdict, (await replayOn(body, reproducer)).verdict]).toEqual(['deadlock', 'deadlock']);
});

test('a search that is cut short names its limit, and says what it covered', async () => {
  const body = 'for (let i: u32 = 0; i < 8; i++) atomicStore(w[0], atomicLoad(w[0]) * 3 + b);';
  const { states, covered, findings } = explore(await prepareKernel(body, { device: { memory: 'sequential' } }), {
    maxStates: 3000,
  });
  expect([states > 3000, findings[0].message]).toEqual([true, expect.stringContaining('3,000 states (--max-states)')]);
  expect(covered).toEqual([expect.stringMatching(/No schedule fails that has (no|at most \d) preemption/)]);
});
