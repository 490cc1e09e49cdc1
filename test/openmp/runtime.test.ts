import { expect, test } from 'vitest';
import { runScenario } from '../../src/index.ts';
import { OPENMP_BUGS } from '../../src/openmp/bugs.ts';
import { findScenarios } from '../../src/runner/load/discover.ts';
import { loadScenario, prepareFile } from '../../src/runner/load/load.ts';
import { simulate } from '../../src/runner/runner.ts';
import { hostileScheduler } from '../support/machine.ts';
import { refusalOf, runText } from '../support/scenarios.ts';

const FOLDER = 'scenarios/openmp';
const textOf = ({ message, notes }) => [message, ...notes.map(({ text }) => text)].join('\n');

test.each(findScenarios(FOLDER))('%s does as it says', async (file) => {
  const { verdict, expectedVerdict, unmet } = await runScenario(file, { host: 'simulated', timing: false });
  expect([verdict, unmet]).toEqual([expectedVerdict, []]);
});

test.each(OPENMP_BUGS)('$name has a scenario with its verdict', ({ name, verdict }) => {
  const { spec } = loadScenario(`${FOLDER}/${name}.yaml`);
  expect([spec.bugs, spec.expect.verdict]).toEqual([[name], verdict]);
});

test.each(['h100', 'p100'])(
  'critical across four warps loses no update on %s, however hostile the schedule',
  async (device) => {
    const prepared = await prepareFile(`${FOLDER}/lock-does-not-exclude-fixed.yaml`, { device });
    for (let seed = 1; seed <= 3; seed++) {
      const scheduler = hostileScheduler([seed, 7 * seed, 5, 3 + seed * seed, 11]);
      expect(simulate(prepared, { scheduler, timing: false }).findings).toEqual([]);
    }
  },
);

test.each(['h100', 'mi250'])('a hang on %s shows each thread’s role, level and ICV stack', async (device) => {
  const text = textOf((await runScenario(`${FOLDER}/barrier-in-branch.yaml`, { device })).findings[0]);
  expect(text).toContain('barrier holds threads 0-63, but threads 64-127 of the team finished the region');
  expect(text).toMatch(/Threads 0-63: in the parallel region, at level 1, with the ICV stack \[.*nthreads 3.*\] over/);
  expect(text).toContain("Threads 64-127: in the parallel region, at level 1, with the team's ICVs.");
  expect(text).toMatch(/Thread \d+: the main thread/);
});

const API = `allocateShared, assertInitialState, exitDataEnvironment, freeShared, level, parallel, runAndCheckState,
  sections, setMaxActiveLevels, setNumThreads, single, target, task, threadNum, barrier`.replace(/\s+/g, ' ');

function runBody(mode, block, body, out = [0]) {
  const source = `import { kernel } from 'lanewise/device'; import { ${API} } from 'lanewise/openmp';
    export const k = kernel((out: Global<i32>) => target('${mode}', () => { ${body} }));`;
  const buffers = { out: { type: 'i32', length: 4 } };
  const scenario = {
    program: 'k.ts',
    buffers,
    launch: { kernel: 'k', block, args: ['out'] },
    expect: { buffers: { out } },
  };
  return runText(JSON.stringify(scenario), { 'k.ts': source });
}

test.each([
  ['generic', 64, 'parallel({ threads: 20 }, () => {});', 'warning', 'whole warps of 32'],
  ['generic', 64, 'setMaxActiveLevels(0); parallel({}, () => {});', 'warning', 'max-active-levels is 0'],
  ['spmd', 2, 'parallel({ if: false }, () => {});', 'warning', "each of the block's 2 threads"],
  ['spmd', 2, 'parallel({ threads: 1 }, () => barrier());', 'warning', 'for 1 of an SPMD block'],
  ['spmd', 1, 'parallel({}, () => { task(() => {}); setNumThreads(2); });', 'warning', "still sees the region's level"],
  ['spmd', 1, 'exitDataEnvironment();', 'error', 'never entered'],
  ['spmd', 1, 'freeShared(allocateShared(32), 16);', 'error', 'as 16 bytes, but it has 32'],
  [
    'generic',
    64,
    'const a = allocateShared(8); const b = allocateShared(8); freeShared(a, 8); freeShared(b, 8);',
    'warning',
    'out of order',
  ],
  [
    'spmd',
    1,
    'runAndCheckState(() => parallel({}, () => {})); runAndCheckState(() => setNumThreads(2));',
    'error',
    'nthreads ICV has changed',
  ],
  ['spmd', 1, 'assertInitialState(); task(() => {}); assertInitialState();', 'error', 'gained thread states'],
])('%s, %d threads: %s', async (mode, block, body, severity, message) => {
  const { findings } = await runBody(mode, block, body);
  expect(findings).toMatchObject([{ severity, message: expect.stringContaining(message) }]);
  expect(findings[0].notes[0].stack.find(({ library }) => !library).line).toBe(2);
});

test('sections go to different threads, and single to the first', async () => {
  const section = (i) => `() => { out[${i}] = 10 + threadNum(); }`;
  const body = `parallel({}, () => { sections(${section(0)}, ${section(1)}); single(() => { out[2] += out[1] + level(); }); });`;
  expect((await runBody('spmd', 8, body, [10, 11, 12])).findings).toEqual([]);
});

test('a region may not assign the variables around it', async () => {
  expect(await refusalOf(() => runBody('spmd', 2, 'let n = 0; parallel({}, () => { n++; });'))).toContain(
    '2: n cannot',
  );
});
