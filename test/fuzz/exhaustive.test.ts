import { expect, test } from 'vitest';
import { explore } from '../../src/fuzz/index.ts';
import { exploreScenario } from '../../src/fuzz/node/api.ts';
import { simulate } from '../../src/runner/runner.ts';
import { folderWith } from '../support/scenarios.ts';
import { LOST_UPDATE, lockInOrder, POLITE_LOCKS, prepareKernel, replayOn, waitFor } from './support.ts';

const search = async (body, options, limits) => explore(await prepareKernel(body, options), limits);
const MODELS = ['fair', 'lobe', 'obe', 'hsa', 'unfair'];
const MUTEX = 'while (atomicExchange(w[0], 1) === 1) {} atomicStore(w[0], 0);';

test.each([
  ['no waiting', 'atomicAdd(w[0], 1);', MODELS],
  ['a mutex', MUTEX, ['fair', 'lobe', 'obe']],
  ['waiting for a lower block', waitFor('b === 1', 'b === 0'), ['fair', 'lobe', 'hsa']],
  ['waiting for a higher block', waitFor('b === 0', 'b === 1'), ['fair']],
  ['locks that are given back in step', POLITE_LOCKS, []],
])('%s ends under the models that promise it', async (_, body, promising) => {
  for (const progress of MODELS) {
    const { verdict, complete, reproducer } = await search(body, { device: { progress } });
    const ends = promising.includes(progress);
    expect([progress, verdict, complete]).toEqual([progress, ends ? 'ok' : 'deadlock', ends]);
    if (!ends) expect((await replayOn(body, reproducer)).verdict).toBe('deadlock');
  }
});

test('a plain run proves starvation, and names the model and the warp that is not run', async () => {
  const run = async (progress) =>
    simulate(await prepareKernel(waitFor('b === 0', 'b === 1'), { device: { progress } }));
  expect((await run('fair')).verdict).toBe('ok');
  const [{ message, notes }] = (await run('hsa')).findings;
  expect(message).toContain('`progress: hsa`');
  expect(notes.map(({ text }) => text)).toContain('Warp 0 in block 1 could start, but is not owed a turn.');
});

/** Fails only if block 1 reads every one of block 0's six stores, which chance would hardly arrange. */
const NEEDLE = `if (b === 0) for (const i of [1, 2, 3, 4, 5, 6]) atomicStore(w[0], i);
  else { let hits = 0; for (const i of [1, 2, 3, 4, 5, 6]) if (atomicLoad(w[0]) === i) hits++; atomicStore(w[1], u32(hits === 6)); }`;

test.each([
  ['a lost update', LOST_UPDATE, { w: [2] }, 'wrong-result'],
  ['opposite lock orders', lockInOrder('b', '1 - b'), {}, 'deadlock'],
  ['one schedule in hundreds', NEEDLE, { w: [6, 0] }, 'wrong-result'],
  [
    'the middle lane going first',
    'if (atomicAdd(w[0], 1) === 0 && t === 1) w[1] = 1;',
    { grid: 1, block: 3, w: [3, 0] },
    'wrong-result',
  ],
  ['a livelock between lanes', POLITE_LOCKS.replaceAll(/\bb\]/g, 't]'), { grid: 1, block: 2 }, 'deadlock'],
  ['warps that all block', 'if (atomicAdd(w[0], 1) === 0 && b === 1) barrierSync(1, 64);', {}, 'deadlock'],
])('it finds %s', async (_, body, options, verdict) => {
  const result = await search(body, options);
  expect(result).toMatchObject({ verdict, complete: false });
  expect((await replayOn(body, result.reproducer)).verdict).toBe(verdict);
});

test('a plain read is tried in every order once its word is seen to change', async () => {
  const body =
    'atomicAdd(w[2], 1); if (b === 1) { if (atomicLoad(w[2]) === 2) w[0] = 1; } else if (w[0] === 1) w[1] = 1;';
  const prepared = await prepareKernel(body, { buffers: { w: { type: 'u32', length: 3 } } });
  const { findings } = explore(prepared, { checks: 'basic' });
  expect(findings.map(({ message }) => message)).toEqual(['What ends up in w depends on the schedule.']);
  const strict = await search(`${body} if (b === 1) atomicStore(w[0], 1);`, { w: [1, 0] }, { checks: 'basic' });
  expect(strict.verdict).toBe('wrong-result');
});

test('it covers barriers, lanes that part and a lock between them', async () => {
  const body = `${MUTEX} syncThreads(); atomicAdd(w[1], 1);`;
  const result = await search(body, { device: { lanes: 2 }, grid: 1, block: 3, w: [0, 3] });
  expect(result).toMatchObject({ verdict: 'ok', complete: true });
  expect(result.states).toBeGreaterThan(20);
});

test.each([
  ['states', { maxStates: 50 }],
  ['runs', { runs: 3 }],
  ['patience', { shouldStop: (states) => states > 20 }],
])('a search that runs out of %s is inconclusive', async (_, limits) => {
  const counting = 'if (b === 1) atomicStore(w[0], 1); else while (atomicLoad(w[0]) === 0) atomicAdd(w[1], 1);';
  expect(await search(counting, {}, limits)).toMatchObject({ verdict: 'inconclusive', complete: false });
});

test('the RPC client cannot hang with two warps of two lanes in lockstep on one port, unless warps may starve', async () => {
  const scenario = (device) => ({
    program: new URL('../../bench/fuzz/device/increment.ts', import.meta.url).pathname,
    device: { base: 'p100', lanes: 2, ...device },
    host: { ports: 1 },
    buffers: { results: { type: 'u64', length: 4 } },
    launch: { kernel: 'increment', grid: 1, block: 4, args: ['results'] },
    expect: { buffers: { results: [1, 2, 3, 4] } },
  });
  const folder = folderWith({
    'fair.json': JSON.stringify(scenario()),
    'unfair.json': JSON.stringify(scenario({ progress: 'unfair' })),
  });
  expect(await exploreScenario(`${folder}/fair.json`)).toMatchObject({ verdict: 'ok', complete: true });
  expect((await exploreScenario(`${folder}/unfair.json`)).verdict).toBe('deadlock');
});
