import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { COLLECTIVE_BUGS } from '../../src/collectives/bugs/catalogue.ts';
import { runScenario } from '../../src/index.ts';
import { deviceOf } from '../../src/runner/device.ts';
import { loadScenario } from '../../src/runner/load/load.ts';
import { diskToolchain } from '../../src/runner/load/toolchain.ts';
import { prepare } from '../../src/runner/prepare.ts';
import { simulate } from '../../src/runner/runner.ts';
import { defineScenario } from '../../src/scenario/scenario.ts';
import { describeWithClang } from '../support/tools.ts';

const FOLDER = 'scenarios/collectives';
const QUICK = { host: 'simulated', timing: false };

/** Runs a scenario with some of its keys replaced, and expects no error. */
async function twinOf(file, changes) {
  const { written, programs } = loadScenario(file);
  const expected = { buffers: written.expect.buffers ?? {} };
  const scenario = defineScenario({ ...written, program: programs[0].path, expect: expected, ...changes }, file);
  return simulate(await prepare(scenario, deviceOf(scenario), diskToolchain()), QUICK);
}

test.each([
  ['simulated', 'h100', 0],
  ['simulated', 'mi250', 3],
  ['workers', 'h100', 0],
])('the data-parallel example runs with the %s host on %s', async (host, device, seed) => {
  const result = await runScenario(`${FOLDER}/data-parallel.yaml`, { ...QUICK, host, device, seed });
  expect(result).toMatchObject({ findings: [], unmet: [] });
});

describeWithClang('the C header', () => {
  test.each(['h100', 'mi250'])('serves CUDA on %s', async (device) => {
    expect(await runScenario(`${FOLDER}/argmax.yaml`, { ...QUICK, device })).toMatchObject({ findings: [] });
  });
});

describe('each mistake', () => {
  const files = readdirSync(`${FOLDER}/mistakes`).filter((name) => name.endsWith('.yaml'));
  test.each(files)('%s is reported, and its twin is clean', async (name) => {
    const file = `${FOLDER}/mistakes/${name}`;
    expect(await runScenario(file, QUICK)).toMatchObject({ passed: true, unmet: [] });
    expect((await twinOf(file, { globals: { culprit: 99 } })).findings).toEqual([]);
  });
});

describe('each known bug', () => {
  test.each(COLLECTIVE_BUGS)('$name ends in $verdict, and its twin is clean', async ({ name, verdict }) => {
    const file = `${FOLDER}/bugs/${name}.yaml`;
    expect(await runScenario(file, QUICK)).toMatchObject({ verdict, passed: true });
    expect((await twinOf(file, { bugs: [] })).findings).toEqual([]);
  });
});
