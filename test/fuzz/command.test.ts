import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { joinShards, parseShardResults } from '../../src/fuzz/merge.ts';
import { bundle } from '../../src/fuzz/node/bundle.ts';
import { runScenario } from '../../src/index.ts';
import { packageFile } from '../../src/support/package.ts';
import { folderWith, lanewise, refusalOf, runText } from '../support/scenarios.ts';
import { LOST_UPDATE, scenarioOf, sourceOf } from './support.ts';

const json = (args, folder) => {
  const { status, stdout } = lanewise(['fuzz', ...args, '--json'], folder);
  return {
    status,
    results: stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  };
};

test('any job count finds the same failure, and its reproducer needs nothing else', async () => {
  const folder = folderWith({
    'work/a/k.ts': `import { STEP } from '../lib/step.js'; ${sourceOf(`if (atomicLoad(w[1]) === 0) { ${LOST_UPDATE.replace('+ 1', '+ STEP')} }`)}`,
    'work/lib/step.ts': 'export const STEP = 1;',
    'work/want.bin': new Uint8Array(Uint32Array.of(2, 0, 0, 0, 0, 0, 0, 0).buffer),
    'work/a/k.json': JSON.stringify(scenarioOf({ expect: { buffers: { w: { file: '../want.bin' } } } })),
  });
  const [one, three] = ['1', '3'].map((jobs) =>
    json(['work/a/k.json', '--seed', '3', '--jobs', jobs, '--device', 'mi250'], folder),
  );
  expect(one).toMatchObject({ status: 1, results: [{ verdict: 'wrong-result', device: 'mi250', seed: 3 }] });
  expect(three).toEqual(one);
  cpSync(join(folder, dirname(one.results[0].reproducer)), join(folder, 'elsewhere'), { recursive: true });
  for (const name of ['work', 'reproducers']) rmSync(join(folder, name), { recursive: true });
  expect(await runScenario(join(folder, 'elsewhere/reproducer.yaml'))).toMatchObject({
    verdict: 'wrong-result',
    device: 'mi250',
  });
});

test('a reproducer takes along the headers that its sources include', () => {
  const folder = folderWith({
    'src/k.cu': '#include "near.h"\n#include <far.h>\n#include <stdio.h>',
    'src/near.h': '',
    'include/far.h': '#include "deep/more.h"',
    'include/deep/more.h': '',
    'include/unused.h': '',
  });
  const scenario = { program: 'k.cu', flags: ['-O0', '-I', '../include'], expect: {} };
  const { scenario: text, files } = bundle({ scenario, files: {} }, { folder: join(folder, 'src') });
  expect([...files.keys()].sort()).toEqual(['include/deep/more.h', 'include/far.h', 'src/k.cu', 'src/near.h']);
  expect(text).toContain('program: src/k.cu\nflags: [ -O0, -I, include ]');
});

test('bad input in one scenario does not stop a proof of the next, and nothing is written', () => {
  const folder = folderWith({
    'k.ts': sourceOf('atomicAdd(w[0], 1);'),
    'bad.ts': 'let',
    'a.json': JSON.stringify(scenarioOf({ program: 'bad.ts' })),
    'b.json': JSON.stringify(scenarioOf({ w: [2] })),
  });
  const { status, stdout, stderr } = lanewise(['fuzz', '.', '--exhaustive', '--json'], folder);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^bad\.ts:1:/)]);
  expect(JSON.parse(stdout)).toMatchObject({ verdict: 'ok', complete: true, states: 3, progress: 'fair' });
  expect(readdirSync(folder)).toHaveLength(4);
});

test('Ctrl-C ends with a summary', async () => {
  const folder = folderWith({
    'k.ts': sourceOf(''),
    'k.json': JSON.stringify(scenarioOf()),
    'first.json': JSON.stringify(scenarioOf({ w: [1] })),
  });
  const args = [
    packageFile('dist/cli/main.js'),
    'fuzz',
    'first.json',
    'k.json',
    '--time',
    '100',
    '--jobs',
    '1',
    '--json',
  ];
  const child = spawn(process.execPath, args, { cwd: folder });
  await once(child.stdout, 'data');
  const summary = once(child.stdout, 'data');
  await setTimeout(200);
  child.kill('SIGINT');
  expect(JSON.parse(await summary)).toMatchObject({ scenario: 'k.json', interrupted: true });
  await once(child, 'close');
});

test.each([
  [[], 'name a scenario, or a suite'],
  [['--suite', 'rpc', '--bug', 'stale-outbx'], 'did you mean "stale-outbox"'],
  [['k.yaml', '--shard', '3/2'], 'Expected I/N'],
])('fuzz %j is refused', (args, message) => {
  expect(lanewise(['fuzz', ...args])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test.each([
  ['{ version: 2 }', 'reads version 1 of schedules'],
  ['{ version: 1, turns: [{ agent: a, lanes: 3-1 }] }', 'expected lanes from 0 to 63'],
  ['{ version: 1, turns: [{ agent: a, step: 1 }] }', 'did you mean "steps"'],
])('the schedule %s is refused on its line', async (schedule, message) => {
  const text = `program: k.ts\nlaunch: { kernel: k }\nschedule: ${schedule}`;
  expect(await refusalOf(() => runText(text))).toMatch(new RegExp(`^3: .*${message}`));
});

test('a scenario that no shard could search keeps the joined result from being ok', () => {
  const folder = folderWith({ 'k.yaml': 'program: missing.ts' });
  const { stdout, status } = lanewise(['fuzz', 'k.yaml', '--shard', '1/1', '--json'], folder);
  const joined = joinShards(parseShardResults(stdout, 'out'));
  expect([status, joined]).toMatchObject([2, [{ scenario: 'k.yaml', verdict: 'inconclusive' }]]);
});

test('a shard that made fewer checks does not complete a campaign', () => {
  const folder = folderWith({ 'k.ts': sourceOf(''), 'k.json': JSON.stringify(scenarioOf({})) });
  const shard = (index, ...options) =>
    parseShardResults(
      lanewise(['fuzz', 'k.json', '--runs=4', `--shard=${index}/2`, '--json', ...options], folder).stdout,
      'out',
    );
  const first = shard(1);
  expect(joinShards([...first, ...shard(2, '--checks=all')])).toMatchObject([{ verdict: 'ok', runs: 4 }]);
  expect(joinShards([...first, ...shard(2, '--checks=basic')])).toMatchObject([
    { verdict: 'inconclusive' },
    { verdict: 'inconclusive', options: '--checks basic' },
  ]);
});
