import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { fuzzScenario } from '../../src/fuzz/node/api.ts';
import { locationsOf } from '../../src/support/findings.ts';
import { describeWithClang } from '../support/tools.ts';

const inCases = (name) => fileURLToPath(new URL(`../cases/reports/${name}`, import.meta.url));

describeWithClang('a reported bug that no default schedule shows', () => {
  const { name, verdict, line, failsOn, worksOn } = JSON.parse(readFileSync(inCases('index.json'), 'utf8')).find(
    (entry) => entry.name === 'activemask-as-members',
  );
  const search = (suffix, device) => fuzzScenario(inCases(`${name}${suffix}.yaml`), { device, runs: 200 });

  test('is found on its line', async () => {
    const result = await search('', failsOn[0]);
    expect(result.verdict).toBe(verdict);
    expect(locationsOf(result.findings[0])).toContainEqual(
      expect.objectContaining({ file: inCases(`${name}.cu`), line }),
    );
  });

  test('is not found in lockstep, nor once it is fixed', async () => {
    expect([(await search('', worksOn[0])).verdict, (await search('-fixed', failsOn[0])).verdict]).toEqual([
      'ok',
      'ok',
    ]);
  });
});
