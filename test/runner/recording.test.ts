import { expect, test } from 'vitest';
import { findLessons } from '../../src/runner/load/lessons.ts';
import { prepareFile, runFile } from '../../src/runner/load/load.ts';
import { KEPT } from '../../src/runner/recording/window.ts';
import { simulate } from '../../src/runner/runner.ts';
import { runText } from '../support/scenarios.ts';
import { describeWithClang } from '../support/tools.ts';

const RECORD = { record: true, host: 'simulated' };
const lesson = (name) => findLessons().find((one) => one.name.includes(name));
const recordingOf = async (name) => (await runFile(lesson(name).bug, RECORD)).recording;

function runKernel(body, { device = 'toy', block = 4, imports = '' } = {}) {
  const source = `import { kernel, laneId, ${imports} } from 'lanewise/device';
export const k = kernel((out: Global<u32>) => {
${body}
});`;
  const scenario = `{ program: k.ts, device: ${device}, buffers: { out: { type: u32, length: 64 } }, launch: { kernel: k, grid: 1, block: ${block}, args: [out] } }`;
  return runText(scenario, { 'k.ts': source }, RECORD);
}

const groupsAt = ({ divisions, sites }, { division }) =>
  divisions[division].map(({ who, state, site }) => `${who} ${state} ${sites[site].stack[0].line}`);

/** As a reader would have them after the moment. */
function variablesAt({ moments, variables }, index) {
  const writes = moments.slice(0, index + 1).flatMap(({ writes = [] }) => writes);
  const { out: _, ...held } = Object.fromEntries(
    writes.map(([variable, values]) => [variables[variable].name, values]),
  );
  return held;
}

const waits = ({ hang }) => hang.map(({ doing, awaits }) => [doing, ...awaits.map(({ party }) => party)]);

test.each(findLessons())('recording $name changes nothing, and gives plain data', async ({ bug }) => {
  const prepared = await prepareFile(bug);
  const { recording, sources, ...result } = simulate(prepared, RECORD);
  expect(simulate(prepared)).toEqual({ ...result, sources: expect.anything() });
  expect(JSON.parse(JSON.stringify(recording))).toEqual(recording);
  for (const groups of recording.divisions) {
    const lanes = groups.flatMap((group) => group.lanes);
    expect(new Set(lanes).size).toBe(lanes.length);
  }
});

test('nested branches park lanes where they will go on, innermost first', async () => {
  const { recording } = await runKernel(`const lane = laneId();
if (lane < 3) {
  if (lane === 0) {
    out[lane] = 1;
  }
  out[lane] += 2;
} else {
  out[lane] = 3;
}
out[lane] += 4;`);
  expect(recording.moments.map((moment) => groupsAt(recording, moment)).slice(2, 7)).toEqual([
    ['lanes 0-2 running 5', 'lane 3 parked 10'],
    ['lane 0 running 6', 'lanes 1-2 parked 8', 'lane 3 parked 10'],
    ['lanes 0-2 running 8', 'lane 3 parked 10'],
    ['lane 3 running 10', 'lanes 0-2 parked 12'],
    ['lanes 0-3 running 12'],
  ]);
});

test('variables are read as their types, and lanes that skip an assignment keep what they had', async () => {
  const { recording } = await runKernel(
    `let n = i32(laneId()) - 2;
const half = f32(n) * 0.5;
const odd = ballot(activeMask(), n % 2 !== 0);
if (n < 0) {
  const twice = n * 2;
  n = twice;
}
out[laneId()] = u32(n) + u32(half) + u32(odd);`,
    { imports: 'ballot, activeMask' },
  );
  expect(variablesAt(recording, recording.moments.length)).toEqual({
    n: ['-4', '-2', '0', '1'],
    half: ['-1', '-0.5', '0', '0.5'],
    odd: ['10'],
    twice: ['-4', '-2', '', ''],
  });
});

test('a long run keeps its start, its end and its finding, and variables are right after each gap', async () => {
  const { recording, verdict } = await runKernel(
    `let once: u32 = 0;
for (let i: u32 = 0; i < 9000; i++) {
  if (i === 3000) once = laneId() + 7;
  if (i === 4500) out[1] = out[laneId()] + laneId();
}
out[8 + laneId()] = once;`,
    { device: 'h100' },
  );
  const { moments, omitted, findingMoments } = recording;
  expect(verdict).toBe('race');
  expect(moments.length).toBe(KEPT.head + KEPT.beforeMark + 1 + KEPT.afterMark + KEPT.tail);
  const gaps = moments.flatMap(({ skipped }) => skipped ?? []);
  expect(gaps).toHaveLength(2);
  expect(gaps[0] + gaps[1]).toBe(omitted);
  expect(groupsAt(recording, moments[findingMoments[0]])).toEqual(['lanes 0-3 running 6']);
  expect(variablesAt(recording, findingMoments[0])).toEqual({ i: ['4500'], once: ['7', '8', '9', '10'] });
});

test('a hang says who waits for whom: lanes, blocks that cannot start, or the host', async () => {
  expect(waits(await recordingOf('spin-lock'))).toEqual([
    ['Spinning on lock[0]', 1],
    ['Parked', 0],
  ]);
  expect(waits(await recordingOf('grid-barrier'))).toEqual([
    ['Spinning on arrivals[0]', 1],
    ['Not started: the device is full.', 0],
  ]);
  expect(waits(await recordingOf('rpc-stream'))).toEqual([
    ['Spinning on the inbox of port 0', 2],
    ['Parked', 0],
    [expect.stringContaining('The server waits'), 0, 1],
  ]);
});

test('a collective waits for the ranks that have not joined it', async () => {
  const { recording } = await runFile('scenarios/collectives/mistakes/skip.yaml', RECORD);
  expect(waits(recording)).toEqual([
    [expect.stringContaining('Spinning on the event of reduceToAll'), 1],
    ['Ranks 0-1, 3 have joined it, and not rank 2.', 2],
    ['Every launch has ended.'],
  ]);
});

describeWithClang('a whole program', () => {
  test('has its blocked host among those who wait', async () => {
    const { recording } = await runFile('scenarios/programs/handshake.yaml', RECORD);
    expect(waits(recording)).toEqual([
      ['Spinning on byte 12 of box', 1],
      ['In cudaDeviceSynchronize', 0],
    ]);
  });
});

test('a barrier waits for the warp that spins on what would be written after it', async () => {
  const { recording } = await runKernel(
    `if (warpId() === 0) while (atomicLoad(out[0]) === 0) {}
syncThreads();
atomicStore(out[0], 1);`,
    { block: 8, imports: 'warpId, atomicLoad, atomicStore, syncThreads' },
  );
  expect(waits(recording)).toEqual([
    ['Spinning on out[0]', 1],
    ['At a barrier', 0],
  ]);
  expect(recording.warps.map(({ fate }) => fate.map(({ state }) => state))).toEqual([['running'], ['barrier']]);
});

test("the runtimes' panels follow a port's owner and a leaking ICV", async () => {
  const column = ({ panels }, name) =>
    new Set(panels.flat().flatMap(({ columns, rows }) => rows.map((row) => row[columns.indexOf(name)])));
  expect(column(await recordingOf('rpc-stream'), 'Owner')).toEqual(new Set(['client', 'server']));
  expect(column(await recordingOf('leaking-icv'), 'nthreads')).toEqual(new Set(['unset', '5']));
});

test('a run that ends in a fault leaves no count behind for the next', async () => {
  const prepared = await prepareFile('scenarios/openmp/dispatch-table-freed.yaml');
  const { stats } = simulate(prepared);
  expect(simulate(prepared, RECORD).stats).toEqual(stats);
});
