import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatResult, runScenario } from '../../src/index.ts';
import { runText } from '../support/scenarios.ts';
import { describeWithClang, sampleOf } from '../support/tools.ts';

const scenariosIn = (set) =>
  readdirSync(join(import.meta.dirname, set))
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => `${set}/${name}`);

const expectOk = (result) => expect(result.verdict, formatResult(result)).toBe('ok');

describeWithClang('results recorded on an H100', () => {
  test.each(scenariosIn('semantics'))('%s', async (name) => {
    expectOk(await runScenario(join(import.meta.dirname, name)));
  });

  test.each(sampleOf(scenariosIn('semantics'), 4))('%s at -O0', async (name) => {
    const beside = (file) => JSON.stringify(join(import.meta.dirname, 'semantics', file));
    const scenario = readFileSync(join(import.meta.dirname, name), 'utf8');
    expectOk(await runText(`flags: [-O0]\n${scenario.replace(/(?<=program: |file: )[\w.-]+/g, beside)}`));
  });

  test.each([...sampleOf(scenariosIn('timing'), 8), ...sampleOf(scenariosIn('speed'), 2)])('%s', async (name) => {
    expectOk(await runScenario(join(import.meta.dirname, name), { checks: 'basic', timing: false }));
  });
});
