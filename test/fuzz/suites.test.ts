import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  formatScenario,
  fuzzSuite,
  rpcPrograms,
  scenarioRunner,
  schedules,
  suiteRunner,
} from '../../src/fuzz/node/api.ts';
import { SUITES } from '../../src/fuzz/suites/index.ts';
import { SuiteSearch } from '../../src/fuzz/suites/suite-target.ts';
import { diskToolchain } from '../../src/runner/load/toolchain.ts';
import { folderWith, refusalOf, runText } from '../support/scenarios.ts';
import { ALL_CASES } from '../support/tools.ts';
import { LOST_UPDATE, scenarioOf, sourceOf } from './support.ts';

test.each([
  ['rpc', 96],
  ['openmp', 32],
])('the correct runtime passes a slice of the %s suite', async (suite, runs) => {
  expect(await fuzzSuite(suite, { runs, seed: 1 })).toMatchObject({ verdict: 'ok', runs });
});

async function isFound(suite, options, runs = 400) {
  const search = new SuiteSearch(await SUITES[suite](), diskToolchain(), options);
  for (let run = 0; run < runs; run++) if ((await search.attempt(run)).verdict !== 'ok') return true;
  return false;
}

test.each([
  ['rpc', 'early-flip'],
  ['rpc', 'lost-at-teardown'],
  ['rpc', 'no-second-look'],
  ['openmp', 'mode-read-too-early'],
])('the %s suite finds %s', async (suite, bug) => {
  expect(await isFound(suite, { bug })).toBe(true);
});

test('stale-outbox shrinks to two lanes whose streams differ by a packet', async () => {
  const { verdict, reproducer } = await fuzzSuite('rpc', { bug: 'stale-outbox', device: 'mi250' });
  const { launch, buffers } = reproducer.scenario;
  expect(launch).toMatchObject({ grid: 1, block: 2 });
  expect(buffers.sizes.data.map((size) => Math.ceil(size / 64)).toSorted()).toEqual([0, 1]);
  expect((await runText(formatScenario(reproducer.scenario), reproducer.files)).verdict).toBe(verdict);
});

test("an OpenMP failure is found in a table, and its reproducer has the nest's own kernel", async () => {
  const { verdict, reproducer } = await fuzzSuite('openmp', { bug: 'team-size-wraps', device: 'toy' });
  expect(Object.keys(reproducer.files)).toEqual(['openmp-suite.ts']);
  expect((await runText(formatScenario(reproducer.scenario), reproducer.files)).verdict).toBe(verdict);
});

const own = (source) => ({ program: join(folderWith({ 'own.ts': source }), 'own.ts') });

test("the user's own symbols stand in for ours, and the oracle checks their results", async () => {
  expect(await isFound('rpc', own('export function rpc_test_increment(value: u64): u64 { return value; }'))).toBe(true);
  expect(await isFound('openmp', own('export function omp_get_level(): i32 { return 0; }'), 64)).toBe(true);
  expect(await refusalOf(() => isFound('rpc', own('export function other(): void {}')))).toContain('defines nothing');
});

test.runIf(ALL_CASES)("a harmless symbol of the user's own passes", async () => {
  const harmless = own('export function __kmpc_for_static_fini(_ident: Ptr<void>, _thread: i32): void {}');
  expect(await isFound('openmp', { ...harmless, device: 'toy' }, 48)).toBe(false);
});

test("a user's client is owed progress where it must interrupt the server", async () => {
  const suite = await SUITES.rpc();
  const progressOf = (device, throughSymbols) => {
    const [drawn] = fc.sample(rpcPrograms({ devices: [device] }), { seed: 1, numRuns: 1 });
    const program = { ...drawn, shape: { ...drawn.shape, blocks: 1, warps: 2 }, isUnfair: true };
    return suite.generate(program, { throughSymbols }, () => '').scenario.device.progress;
  };
  expect([progressOf('mi250', true), progressOf('mi250', false), progressOf('p100', true)]).toEqual([
    undefined,
    'unfair',
    'unfair',
  ]);
});

test('properties can be written over schedules and over programs', async () => {
  const folder = folderWith({ 'k.ts': sourceOf(LOST_UPDATE), 'k.json': JSON.stringify(scenarioOf()) });
  const run = await scenarioRunner(join(folder, 'k.json'));
  const counts = fc.sample(schedules(), 100).map((schedule) => new Uint32Array(run(schedule).buffers.w)[0]);
  expect(new Set(counts)).toEqual(new Set([1, 2]));

  const runCalls = await suiteRunner('rpc', { device: 'toy' });
  const property = fc.asyncProperty(rpcPrograms({ devices: ['toy'] }), schedules(), async (program, schedule) => {
    const [calm, varied] = [await runCalls(program, 0), await runCalls(program, schedule)];
    expect(varied.verdict).toBe('ok');
    expect(varied.stats.rpcPackets).toBe(calm.stats.rpcPackets);
  });
  await fc.assert(property, { numRuns: 10 });
});
