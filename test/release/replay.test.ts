// The files under 0.1.0/ were written by that release. They stand for what users have stored, so never edit them.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { runScenario } from '../../src/index.ts';
import { sessionIn } from '../../web/playground/link.ts';
import { describeWithClang } from '../support/tools.ts';

const STORED = join(import.meta.dirname, '0.1.0');

async function replay(name) {
  const { verdict, findings } = await runScenario(join(STORED, 'reproducers', name, 'reproducer.yaml'));
  const places = findings[0]?.notes.flatMap(({ stack = [] }) => stack) ?? [];
  return { verdict, places: places.map(({ file, line }) => `${basename(file)}:${line}`) };
}

const failsAt = async (name, verdict, place) =>
  expect(await replay(name)).toEqual({ verdict, places: expect.arrayContaining([place]) });

test.each([
  ['active-mask', 'wrong-result', 'reproducer.yaml:13'],
  ['livelock', 'deadlock', 'livelock.ts:7'],
  ['split-lanes', 'protocol', 'calls.ts:14'],
  ['suite-collectives', 'trap', 'collectives-suite.ts:59'],
  ['suite-openmp', 'out-of-bounds', 'openmp-suite.ts:22'],
  ['suite-rpc', 'protocol', 'rpc-suite.ts:32'],
])('the reproducer %s still gives %s at %s', failsAt);

describeWithClang('reproducers of whole programs', () => {
  test.each([
    ['whole-program', 'trap', 'lost-update.cu:14'],
    ['whole-program-rpc', 'trap', 'rpc.cu:41'],
  ])('%s still gives %s at %s', failsAt);
});

const simtScenarios = readdirSync(join(STORED, 'simt')).filter((name) => name.endsWith('.yaml'));

test.each(simtScenarios)('the .simt file of %s still gives its results', async (name) => {
  const { verdict, expectedVerdict, unmet } = await runScenario(join(STORED, 'simt', name), { host: 'simulated' });
  expect({ verdict, unmet }).toEqual({ verdict: expectedVerdict, unmet: [] });
});

test('a share link still opens whole', async () => {
  const { fragment, session } = JSON.parse(readFileSync(join(STORED, 'link.json'), 'utf8'));
  expect(await sessionIn(fragment)).toEqual(session);
});
