import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runBatch } from '../../src/fuzz/batch.ts';
import { runCampaign } from '../../src/fuzz/campaign.ts';
import { explore, fuzz } from '../../src/fuzz/index.ts';
import { InputSource } from '../../src/fuzz/inputs.ts';
import { joinShards, parseShardResults } from '../../src/fuzz/merge.ts';
import { exploreScenario, fuzzScenario, fuzzSuite, scenarioRunner, schedules } from '../../src/fuzz/node/api.ts';
import { ScenarioSearch } from '../../src/fuzz/scenario-target.ts';
import { formatFuzzJson } from '../../src/report/fuzz.ts';
import { prepareFile } from '../../src/runner/load/load.ts';
import { simulate } from '../../src/runner/runner.ts';
import { packageFile } from '../../src/support/package.ts';
import { folderWith } from '../support/scenarios.ts';
import { LOST_UPDATE, prepareKernel, replayOn, scenarioOf, sourceOf } from './support.ts';

const SLAB = packageFile('scenarios/allocator/slab-published-early');
const TWO_FAULTS = `if (atomicAdd(w[0], 1) === 0 && b === 1) trap('first');
  if (atomicAdd(w[1], 1) === 0 && b === 1) trap('second');`;

test('the slab that is published early is found, and its twin is proved', async () => {
  expect(await fuzzScenario(`${SLAB}.yaml`)).toMatchObject({ verdict: 'trap', needsStaleValue: undefined });
  expect(await exploreScenario(`${SLAB}-fixed.yaml`)).toMatchObject({ verdict: 'ok', complete: true });
});

test('what a campaign learns does not depend on how many work on it, or on who ends first', async () => {
  const target = new ScenarioSearch(await prepareFile(`${SLAB}-fixed.yaml`));
  const corpora = [];
  for (const size of [1, 3]) {
    let last = {};
    const delayed = async (batch) => {
      await new Promise((resolve) => setTimeout(resolve, (7 * batch.first) % 5));
      last = batch.corpus;
      return runBatch(target, batch);
    };
    await runCampaign({ size, runBatch: delayed }, { runs: 80 });
    corpora.push(last);
  }
  expect(corpora[0].plans.some(({ plan }) => plan.forks.length > 0)).toBe(true);
  expect(corpora[1]).toEqual(corpora[0]);
});

test("the order of an atomic's lanes is a choice, in lockstep too", async () => {
  const prepared = await prepareKernel('w[1 + t] = atomicAdd(w[0], 1);', {
    device: 'p100',
    grid: 1,
    block: 2,
    w: [2, 0, 1],
  });
  expect(await fuzz(prepared)).toMatchObject({ reproducer: { scenario: { schedule: { turns: [{ first: 1 }] } } } });
});

test('going on lists each failure once, with a reproducer of its own', async () => {
  const { failures, runs } = await fuzz(await prepareKernel(TWO_FAULTS), { runs: 100, keepGoing: true });
  const messages = failures.map(({ findings }) => findings[0].message);
  expect([runs, messages.toSorted()]).toEqual([
    100,
    [expect.stringContaining('first'), expect.stringContaining('second')],
  ]);
  for (const [i, { reproducer }] of failures.entries()) {
    expect((await replayOn(TWO_FAULTS, reproducer)).findings[0].message).toBe(messages[i]);
  }
});

test('suppressed failures are counted, unused entries are named, and the search goes on', async () => {
  const suppressions = ['trap', 'misaligned'].map((kind) => ({ kind, file: 'k.ts', reason: 'known' }));
  const result = await fuzz(await prepareKernel(TWO_FAULTS, { suppressions }), { runs: 100 });
  expect(result).toMatchObject({ verdict: 'ok', runs: 100, unusedSuppressions: [{ kind: 'misaligned' }] });
  expect(result.suppressed).toHaveLength(2);
});

test('a suite takes suppressions too', async () => {
  const folder = folderWith({
    'known.json': JSON.stringify({ suppressions: [{ kind: 'race', file: '*', reason: 'known' }] }),
  });
  const result = await fuzzSuite('rpc', { bug: 'unfenced-flip', suppressions: `${folder}/known.json`, runs: 1 });
  expect([result.verdict, result.suppressed[0].finding.kind]).toEqual(['ok', 'race']);
  await expect(fuzzSuite('rpc', { suppressions: `${folder}/none.json` })).rejects.toThrow('cannot read');
});

const RANGES = {
  inputs: { threads: { min: 1, max: 64 }, n: { min: 1, max: 6 }, keys: { min: 0, max: 9, length: '$n' } },
  buffers: { w: { type: 'u32', data: '$keys' } },
  grid: 1,
  block: '$threads',
};

test('inputs shrink with the schedule, and the reproducer has their values', async () => {
  const body = "if (t === 32 && w[0] > 2 && w[0] < 9) trap('second warp');";
  const prepared = await prepareKernel(body, RANGES);
  expect(simulate(prepared).verdict).toBe('ok');
  const { inputs, reproducer } = await fuzz(prepared);
  expect(inputs).toEqual({ threads: 33, n: 1, keys: [3] });
  expect((await replayOn(body, reproducer)).verdict).toBe('trap');
  expect(() => explore(prepared)).toThrow('needs one value for threads');
});

test.each([
  [{ block: '$thread' }, 'did you mean "threads"'],
  [{ block: 1 }, 'the input threads is never used'],
  [{ inputs: { ...RANGES.inputs, n: { min: 0, max: 2 } } }, 'a length must be'],
  [{ inputs: { ...RANGES.inputs, threads: { min: 2, max: 1 } } }, 'min is above max'],
])('the inputs of %j are refused', async (change, message) => {
  await expect(async () => prepareKernel('', { ...RANGES, ...change })).rejects.toThrow(message);
});

test('a schedule from the arbitrary shrinks to the turn that matters', async () => {
  const folder = folderWith({
    'k.ts': sourceOf(LOST_UPDATE),
    'k.json': JSON.stringify(scenarioOf({ grid: 3, w: [3] })),
  });
  const run = await scenarioRunner(`${folder}/k.json`);
  const { counterexample } = fc.check(
    fc.property(schedules(), (schedule) => run(schedule).verdict === 'ok'),
    { seed: 1 },
  );
  expect(counterexample[0].turns.turns).toEqual([expect.objectContaining({ steps: 1 })]);
  expect(run(0).verdict).toBe('ok');
});

test('shards are joined, and a campaign that lacks one is not ok', async () => {
  const linesOf = async (body, index) => {
    const shard = { index, count: 2 };
    const result = await fuzz(await prepareKernel(body), { runs: 40, shard });
    return parseShardResults(
      formatFuzzJson({ ...result, reproducer: undefined, scenario: 'k.yaml', seed: 0, shard, ignored: [] }),
      'out',
    );
  };
  const [one, two] = [await linesOf('', 1), await linesOf('', 2)];
  expect(joinShards([...two, ...one, ...one])).toMatchObject([{ verdict: 'ok', runs: 40, shards: 2 }]);
  expect(joinShards(one)).toMatchObject([
    { verdict: 'inconclusive', problems: ['There is no result from shard 2/2.'] },
  ]);
  const failing = [...(await linesOf("trap('no');", 1)), ...(await linesOf("trap('no');", 2))];
  expect(joinShards(failing)).toMatchObject([{ verdict: 'trap', failures: [{ shard: '1/2' }] }]);
  expect(() => parseShardResults('ok: k.yaml', 'out')).toThrow('not JSON');
  expect(() => parseShardResults('', 'out')).toThrow('did not finish');
});

test('shards of other code do not stand in for each other, and one that was killed is incomplete', () => {
  const verdicts = (...files) =>
    joinShards(
      files.flatMap(({ index, ...rest }) => {
        const result = { suite: 'rpc', seed: 0, verdict: 'ok', findings: [], runs: 5, shard: { index, count: 2 } };
        return parseShardResults(formatFuzzJson({ ...result, ...rest }), 'out');
      }),
    ).map(({ verdict }) => verdict);
  const other = { index: 2, program: 'rpc_server.h' };
  expect(verdicts({ index: 1, program: 'rpc.h' }, other)).toEqual(['inconclusive', 'inconclusive']);
  expect(verdicts({ index: 1, remaining: 1 }, { index: 2, remaining: 1 })).toEqual(['inconclusive']);
  expect(verdicts({ index: 1, remaining: 0 }, { index: 2, remaining: 0 })).toEqual(['ok']);
});

test.each([
  [{ min: -1e6, max: 1e6 }, 0],
  [{ min: -1e6, max: 1e6 }, -1e6],
  [{ min: -1, max: -0.4, step: 0.1 }, -0.4],
])('the range %j soon gives %d', async (x, value) => {
  const source = new InputSource(
    await prepareKernel('', { inputs: { x }, buffers: { w: { type: 'f64', data: ['$x'] } } }),
  );
  const built = await Promise.all([0, 1, 2].map((number) => source.build(source.draw(0, number).value)));
  expect(built.map(({ prepared }) => prepared.scenario.written.inputs.x)).toContain(value);
});
