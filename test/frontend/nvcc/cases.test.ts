import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fuzz } from '../../../src/fuzz/index.ts';
import { formatResult, runScenario } from '../../../src/index.ts';
import { prepareFile } from '../../../src/runner/load/load.ts';
import { folderWith, runText } from '../../support/scenarios.ts';

const CASES = join(import.meta.dirname, '../../cases');
const REPORTS = JSON.parse(readFileSync(join(CASES, 'reports/index.json'), 'utf8'));

const cudaCasesIn = (set) =>
  readdirSync(join(CASES, set))
    .filter((name) => name.endsWith('.cu'))
    .map((name) => name.slice(0, -'.cu'.length));

function scenarioFor(set, name, flags) {
  const scenario = readFileSync(join(CASES, set, `${name}.yaml`), 'utf8');
  const beside = (file) => JSON.stringify(join(CASES, set, file));
  const moved = scenario.replace(/(?<=program: |file: )[\w.-]+/g, beside);
  return join(folderWith({ 'nvcc.yaml': `compiler: nvcc\nflags: [${flags}]\n${moved}` }), 'nvcc.yaml');
}

const runWithNvcc = (set, name, flags, options = {}) => runScenario(scenarioFor(set, name, flags), options);

const expectVerdict = (result, verdict = 'ok') => expect(result.verdict, formatResult(result)).toBe(verdict);

const range = (length, value) => Array.from({ length }, (_, t) => value(t));
const sum = (from, to) => ((from + to) * (to - from + 1)) / 2;

/** For each kernel of toolkit.cu, its blocks and what it must store. */
const TOOLKIT = {
  warp_primitives: [1, range(128, (t) => (t % 32 === 0 ? sum(t, t + 19) : sum(t - (t % 8), t)))],
  block_sort: [1, range(256, (t) => t - 100)],
  block_sums: [1, range(128, (t) => sum(0, t === 0 ? 127 : t - 1))],
  tiles: [1, range(128, (t) => (t % 16) + 1 + 100 * (t | 63) + 100000 * ((t % 32) % 3 === 2 ? 10 : 11))],
  grid_sync: [3, range(384, (t) => (t + 128) % 384)],
  atomics: [2, [1, 0, 16, 127, 768]],
  split_barrier: [1, range(128, (t) => (t + 3) % 128)],
  async_copy: [1, range(128, (t) => 127 - t)],
  halves: [1, range(128, (t) => 6 * t + 8)],
  virtual_calls: [1, range(128, (t) => (t % 2 ? t * t : t))],
};

// Over a hundred compilations take too long for every run of the tests.
describe.runIf(process.env.LANEWISE_NVCC_CASES)('every CUDA case, built by nvcc (set LANEWISE_NVCC_CASES=1)', () => {
  describe.each(['', '-G'])('with flags [%s]', (flags) => {
    test.each(cudaCasesIn('semantics'))('semantics/%s', async (name) => {
      expectVerdict(await runWithNvcc('semantics', name, flags));
    });

    const reports = REPORTS.filter(({ name }) => cudaCasesIn('reports').includes(name));
    describe.each(reports)('reports/$name', ({ name, verdict, line, failsOn, worksOn }) => {
      const nvidia = (devices) => devices.filter((device) => device === 'h100' || device === 'p100');

      test.each(nvidia(failsOn))(`is ${verdict} on %s`, async (device) => {
        // Some of these bugs show only when lanes stay apart, which the default schedule never has them do.
        const result = await fuzz(await prepareFile(scenarioFor('reports', name, flags), { device }), { runs: 200 });
        expect(result.verdict).toBe(verdict);
        const lines = result.findings[0].notes.flatMap(({ stack = [] }) => stack.map((location) => location.line));
        if (verdict !== 'wrong-result') expect(lines).toContain(line);
      });

      test.each([
        ...nvidia(worksOn).map((device) => [name, device]),
        [`${name}-fixed`, 'h100'],
        [`${name}-fixed`, 'p100'],
      ])('%s is ok on %s', async (twin, device) =>
        expectVerdict(await runWithNvcc('reports', twin, flags, { device })),
      );
    });

    test.each(Object.entries(TOOLKIT))('toolkit/%s', async (kernel, [grid, out]) => {
      const scenario = {
        program: join(CASES, 'ptx/toolkit.cu'),
        compiler: 'nvcc',
        flags: flags ? [flags] : [],
        buffers: { out: { type: 'i32', length: out.length } },
        launch: [{ kernel, grid, block: 128, args: ['out'] }],
        expect: { buffers: { out } },
      };
      expectVerdict(await runText(JSON.stringify(scenario)));
    });
  });

  test.each(cudaCasesIn('timing'))('timing/%s', async (name) => {
    expectVerdict(await runWithNvcc('timing', name, '', { checks: 'basic', timing: false }));
  });
});
