import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatResult } from '../../../src/index.ts';
import { runText } from '../../support/scenarios.ts';

const CASES = join(import.meta.dirname, '../../cases');

const cudaCasesIn = (set) =>
  readdirSync(join(CASES, set))
    .filter((name) => name.endsWith('.cu'))
    .map((name) => name.slice(0, -'.cu'.length));

function runWithNvcc(set, name, flags, options = {}) {
  const scenario = readFileSync(join(CASES, set, `${name}.yaml`), 'utf8');
  const beside = (file) => JSON.stringify(join(CASES, set, file));
  const moved = scenario.replace(/(?<=program: |file: )[\w.-]+/g, beside).replace(/^flags:.*$/m, '');
  return runText(`compiler: nvcc\nflags: [${flags}]\n${moved}`, {}, options);
}

const expectPassed = (result) => expect(result.passed, formatResult(result)).toBe(true);

// Over a hundred compilations take too long for every run of the tests.
describe.runIf(process.env.LANEWISE_NVCC_CASES)('every CUDA case, built by nvcc (set LANEWISE_NVCC_CASES=1)', () => {
  describe.each(['', '-G'])('with flags [%s]', (flags) => {
    test.each(cudaCasesIn('semantics'))('semantics/%s', async (name) => {
      expectPassed(await runWithNvcc('semantics', name, flags));
    });

    describe.each(['h100', 'p100'])('on %s', (device) => {
      test.each(cudaCasesIn('reports'))('reports/%s', async (name) => {
        expectPassed(await runWithNvcc('reports', name, flags, { device }));
      });
    });
  });

  test.each(cudaCasesIn('timing'))('timing/%s', async (name) => {
    expectPassed(await runWithNvcc('timing', name, '', { checks: 'basic', timing: false }));
  });
});
