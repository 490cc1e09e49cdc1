import { expect, test } from 'vitest';
import { formatJson } from '../../src/report/json.ts';
import { prepareFile } from '../../src/runner/load/load.ts';
import { Runner } from '../../src/runner/runner.ts';
import { runText } from '../support/scenarios.ts';

/** The agent of every turn, and the result. */
function history(prepared, seed, steps) {
  const runner = new Runner(prepared, { host: 'simulated', seed });
  const turns = [];
  let pauses = 0;
  runner.observe({ turnEnd: ({ name }) => void turns.push(name) });
  for (; runner.advance(steps) === 'paused'; pauses++) {
    if (pauses % 16 > 0) continue;
    runner.measureProgress();
    runner.snapshot({ timeout: 1 });
  }
  const json = formatJson(runner.finish(), true);
  runner.dispose();
  return { pauses, run: { turns, json } };
}

test.each([
  'rpc/library',
  'rpc/stream-divergent-bug',
  'lessons/10-missing-fence/bug',
  'openmp/hello',
  'collectives/data-parallel',
])('pausing %s, and looking at it, changes neither its schedule nor its result', async (name) => {
  const prepared = await prepareFile(`example:${name}`);
  for (const seed of [0, 5]) {
    const [whole, cut] = [history(prepared, seed, Infinity), history(prepared, seed, 1)];
    expect([whole.pauses, cut.pauses > 0]).toEqual([0, true]);
    expect(cut.run).toEqual(whole.run);
  }
});

test('an interrupted run stays stopped, and says where its warps were', async () => {
  const runner = new Runner(await prepareFile('example:lessons/03-spin-lock/bug'));
  expect(runner.advance(1)).toBe('paused');
  runner.interrupt({ signal: 'SIGINT' });
  const { steps } = runner.view;
  expect([runner.advance(), runner.view.steps]).toEqual(['stopped', steps]);
  const { verdict, findings } = runner.finish();
  expect([verdict, findings[0].notes[0].threads.kernel]).toEqual(['inconclusive', 'increment']);
  runner.dispose();
});

test.each([
  ['', 'wrong-result'],
  ['expect: { exit: 3 }', 'ok'],
  ['expect: { exit: 0 }', 'wrong-result'],
])("a device's main that returns 3, with %j, is %s", async (expectation, verdict) => {
  const scenario = `program: m.ts\nlaunch: { kernel: main, grid: 1, block: 1 }\n${expectation}`;
  const result = await runText(
    scenario,
    { 'm.ts': 'export function main(): i32 { return 3; }' },
    { host: 'simulated' },
  );
  expect([result.verdict, result.findings.length]).toEqual([verdict, Number(verdict !== 'ok')]);
});
