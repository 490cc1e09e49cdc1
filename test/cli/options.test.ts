import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runScenario } from '../../src/index.ts';
import { deviceOf } from '../../src/runner/device.ts';
import { defineScenario } from '../../src/scenario/scenario.ts';
import { folderWith, lanewise, refusalOf, runText } from '../support/scenarios.ts';

const FILES = {
  'quiet.ts': "import { kernel } from 'lanewise/device'; export const k = kernel(() => {});",
  'loud.ts': `import { kernel } from 'lanewise/device'; import { getchar, putchar } from 'lanewise/rpc';
    export const k = kernel(() => { putchar(getchar()); });`,
  'picky.ts': `import { abort, getchar } from 'lanewise/rpc';
    export function main(): i32 { if (getchar() === 120) abort(); return 0; }`,
  'handlers.mjs': 'export const handlers = {};',
};
const scenario = (program, keys = '') => `{ program: ${program}, launch: { kernel: k, grid: 1, block: 1 }, ${keys} }`;
const project = () => folderWith({ ...FILES, 'k.yaml': scenario('quiet.ts', 'host: { ports: 2 }') });

describe('what can have no effect is named', () => {
  test.each([
    ['host: { threads: 2 }', '`host` has no effect: no launched kernel makes an RPC call.'],
    ['stdin: x', '`stdin` has no effect: no launched kernel calls the C library.'],
    ['argv: [x]', '`argv` has no effect: no main is run.'],
    ['flags: [-O0]', '`flags` has no effect: no source is compiled by clang or nvcc.'],
    ['compiler: nvcc', '`compiler` has no effect: no source is a .cu file.'],
  ])('%s', async (keys, sentence) => {
    expect(await runText(scenario('quiet.ts', keys), FILES)).toMatchObject({ passed: true, ignored: [sentence] });
  });

  test('but not where it applies, and text keeps its spelling', async () => {
    const result = await runText(scenario('loud.ts', 'host: { ports: 2 }, stdin: 007'), FILES, { host: 'simulated' });
    expect(result).toMatchObject({ stdout: '0', ignored: [] });
  });

  test.each(['run', 'compare', 'fuzz --runs 1 --jobs 1'])('by %s', (command) => {
    const args = [...command.split(' '), 'k.yaml', '--handlers', 'handlers.mjs', '--allow-dir', '.', '--json'];
    const { ignored } = JSON.parse(lanewise(args, project()).stdout);
    expect(ignored.map((sentence) => sentence.split(' ')[0])).toEqual(['`host`', '--handlers', '--allow-dir']);
  });
});

test.each([
  [['--allow-dir', 'quiet.ts'], 'cannot use quiet.ts: it is not a folder'],
  [['--dump', ''], '--dump is given an empty value'],
  [['--', 'x'], 'arguments after -- are for a program'],
  [['--threads', '2'], 'is for a program without a scenario'],
])('run k.yaml %j is refused', (args, message) => {
  const outcome = lanewise(['run', 'k.yaml', ...args], project());
  expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test('with --json the timeline goes to standard error', () => {
  const { stdout, stderr } = lanewise(['run', 'k.yaml', '--json', '--timeline'], project());
  expect([JSON.parse(stdout).verdict, stderr]).toEqual(['ok', expect.stringContaining('timeline:')]);
});

test('overrides without a base apply to the device that is chosen', () => {
  const scenario = defineScenario({ program: 'k.cu', device: { lanes: 8 } }, 'k.yaml');
  expect([deviceOf(scenario), deviceOf(scenario, 'mi250')]).toMatchObject([
    { name: 'h100', lanes: 8 },
    { name: 'mi250', lanes: 8 },
  ]);
});

test('the library refuses a misspelt option', async () => {
  const refusal = await refusalOf(() => runScenario('k.yaml', { maxStep: 1 }));
  expect(refusal).toContain('unknown key "maxStep"; did you mean "maxSteps"?');
});

test('fuzz gives a program the real input, and keeps it in the reproducer', () => {
  const folder = project();
  const { verdict, reproducer } = JSON.parse(
    lanewise(['fuzz', 'picky.ts', '--jobs', '1', '--json'], folder, 'x').stdout,
  );
  expect(verdict).toBe('trap');
  expect(readFileSync(join(folder, reproducer), 'utf8')).toMatch(/^stdin: "?x"?$/m);
});
