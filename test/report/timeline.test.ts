import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatTimeline } from '../../src/report/timeline/text.ts';
import { formatTrace } from '../../src/report/timeline/trace.ts';
import { runFile } from '../../src/runner/load/load.ts';
import { folderWith, lanewise, runText } from '../support/scenarios.ts';

const RECORD = { record: true, host: 'simulated' };
const LOCK = 'scenarios/lessons/03-spin-lock/bug.yaml';

const SOURCE = `import { kernel, laneId, syncThreads, threadIdx } from 'lanewise/device';
export const k = kernel((out: Global<u32>) => {
  for (let i = 0; i < 50; i++) {
    if (laneId() === 0) {
      out[threadIdx.x] += 1; // \x1b[2J and then a remark that is much too long for any terminal
    }
  }
  syncThreads();
});`;

const run = (device, block) =>
  runText(
    `{ program: k.ts, device: ${device}, buffers: { out: { type: u32, length: 128 } }, launch: { kernel: k, grid: 1, block: ${block}, args: [out] } }`,
    { 'k.ts': SOURCE },
    RECORD,
  );

test('the timeline of a spin lock shows the holder parked, without colour', async () => {
  const text = formatTimeline(await runFile(LOCK, RECORD));
  expect(text).toMatch(/#### +4 \| while .*\n +split: lane 0 parked at line 5\n +\.### +4 \| while/);
  expect(text).toMatch(/\d+ rounds of the lines marked \*\n +\.### +4 \* while/);
  expect(text).toContain('for ever: lanes 1-3 spinning on line 4; lane 0 parked at line 5');
});

test.each([
  ['toy', 8, '#...'],
  ['h100', 64, `#${'.'.repeat(31)}`],
  ['mi250', 128, `+${'.'.repeat(31)}`],
])('on %s, rounds and warps that look alike are shown once, in 80 columns', async (device, block, mask) => {
  const text = formatTimeline(await run(device, block));
  expect(text.split('\n').filter((line) => line.startsWith(`  ${mask} `))).toHaveLength(1);
  expect(text).toContain('50 rounds');
  expect(text).toContain('and 1 more like it');
  expect(Math.max(...text.split('\n').map((line) => line.length))).toBe(80);
  expect(text).toContain('\\u001b');
  expect(text).not.toContain('\x1b');
});

test("each OpenMP thread's role, level and ICV stack follow the line that changes them", async () => {
  const text = formatTimeline(await runFile('scenarios/openmp/barrier-in-branch.yaml', RECORD)).replace(/\s+/g, ' ');
  expect(text).toContain(
    'setNumThreads(3); OpenMP lanes 0-31: in the parallel region, at level 1, with the ICV stack ' +
      "[level 1, active-level 1, max-active-levels 1, nthreads 3, schedule static 1] over the team's",
  );
  expect(text).toContain("OpenMP lane 0: the main thread, at level 0, with the team's ICVs OpenMP lanes 1-31: idle");
});

test('the test that ends a loop of one line is not counted as a round', async () => {
  const text = formatTimeline(await runFile('scenarios/lessons/08-assuming-32-lanes/bug.yaml', RECORD));
  expect(text).toContain(' 5 rounds');
});

test("a trace has each warp's lines in order, with its wait at a barrier", async () => {
  const { traceEvents } = JSON.parse(formatTrace(await run('toy', 8)));
  const threads = traceEvents.filter(({ name }) => name === 'thread_name');
  expect(threads.map(({ args }) => args.name)).toEqual(['warp 0', 'warp 1']);
  expect(threads.filter(({ tid }) => traceEvents.some(({ pid }) => pid === tid))).toEqual([]);
  const slices = traceEvents.filter(({ ph, tid }) => ph === 'X' && tid === threads[0].tid);
  for (const [i, { ts }] of slices.slice(1).entries()) expect(ts).toBeGreaterThanOrEqual(slices[i].ts + slices[i].dur);
  expect(slices.filter(({ name }) => name.startsWith('5: '))).toHaveLength(50);
  expect(slices.slice(-3).map(({ name }) => name)).toEqual(['8: syncThreads();', 'waiting in the barrier', '9: });']);
});

test('several scenarios each get files of their own', () => {
  const folder = folderWith({});
  const files = ['--html', join(folder, 'run.html'), '--trace', join(folder, 'run.json')];
  const { status, stdout } = lanewise(['run', 'scenarios/lessons/03-spin-lock', '--timeline', ...files]);
  expect(status).toBe(0);
  expect(stdout.match(/^timeline:/gm)).toHaveLength(2);
  expect(readdirSync(folder)).toEqual(['run-bug.html', 'run-bug.json', 'run-fixed.html', 'run-fixed.json']);
  const { traceEvents } = JSON.parse(readFileSync(join(folder, 'run-bug.json'), 'utf8'));
  expect(traceEvents.at(-1)).toMatchObject({ ph: 'i', name: 'error: deadlock' });
});
