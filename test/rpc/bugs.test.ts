import { expect, test } from 'vitest';
import { RPC_BUGS } from '../../src/rpc/bugs/catalogue.ts';
import { deviceOf } from '../../src/runner/device.ts';
import { loadScenario, prepareFile } from '../../src/runner/load/load.ts';
import { diskToolchain } from '../../src/runner/load/toolchain.ts';
import { prepare } from '../../src/runner/prepare.ts';
import { simulate } from '../../src/runner/runner.ts';
import { lanewise, refusalOf } from '../support/scenarios.ts';
import { runKernel } from './support.ts';

const scenarioOf = (name) =>
  name === 'stale-outbox' ? 'scenarios/rpc/stream-divergent-bug.yaml' : `scenarios/rpc/bugs/${name}.yaml`;

test.each(RPC_BUGS)('$name ends in $verdict, and its scenario is clean without it', async ({ name, verdict }) => {
  const scenario = loadScenario(scenarioOf(name));
  const run = async (bugs) =>
    simulate(await prepare({ ...scenario, spec: { ...scenario.spec, bugs } }, deviceOf(scenario), diskToolchain()));
  expect(scenario.spec.bugs).toEqual([name]);
  expect(await run([name])).toMatchObject({ verdict, passed: true });
  expect(await run([])).toMatchObject({ verdict: 'ok', findings: [] });
});

test.each(['library', 'packets-inline', 'packets-size-alone', 'pointers-generic', 'pointers-global'])(
  'the scenario %s passes',
  async (name) => {
    expect(simulate(await prepareFile(`scenarios/rpc/${name}.yaml`))).toMatchObject({ verdict: 'ok', passed: true });
  },
);

test('lanewise bugs lists them', () => {
  const listed = lanewise(['bugs', '--json']).stdout.trim().split('\n').map(JSON.parse);
  expect(listed.filter(({ suite }) => suite === 'rpc').map(({ name }) => name)).toEqual(
    RPC_BUGS.map(({ name }) => name),
  );
  expect(Object.keys(listed[0]).sort()).toEqual(['name', 'source', 'suite', 'summary', 'trigger', 'verdict']);
});

test('a bug that is unknown, or that could do nothing, is refused', async () => {
  expect(await refusalOf(() => runKernel('', { bugs: ['stale-outbx'] }))).toContain('did you mean "stale-outbox"?');
  expect(await refusalOf(() => runKernel('', { bugs: ['one-port'] }))).toContain('which this program does not use');
});
