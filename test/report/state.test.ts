import { expect, test } from 'vitest';
import { align } from '../../src/report/timeline/alignment.ts';
import { columnsOf, momentsByWarp } from '../../src/report/timeline/columns.ts';
import { standingOf } from '../../src/report/timeline/standing.ts';
import { memoryAt, touchesOf, variablesAt } from '../../src/report/timeline/state.ts';
import { runFile } from '../../src/runner/load/load.ts';
import { runText } from '../support/scenarios.ts';
import { describeWithClang } from '../support/tools.ts';

const RECORD = { record: true, host: 'simulated' };
const LESSONS = 'scenarios/lessons';

const stepsOf = (recording, warp = 0) => columnsOf(recording, momentsByWarp(recording)[warp]);
const launch = (program, more = '') =>
  `{ program: ${program}, device: toy, ${more} buffers: { data: { type: u32, data: [1, 2, 3, 4, 5, 6, 7, 8] } }, launch: { kernel: k, grid: 1, block: 4, args: [data, 2] } }`;

/** For each step, its line and what a lane sees after it. */
const viewsOf = (recording, lane) =>
  stepsOf(recording).map((column) => ({
    line: column.place.line,
    ...Object.fromEntries(variablesAt(recording, column).map(({ name, values }) => [name, values[lane]])),
  }));

test('a variable is shown in its own scope and call, with its type', async () => {
  const source = `import { kernel, laneId } from 'lanewise/device';
function sum(n: u32): u32 {
  if (n === 0) return 0;
  return sum(n - 1) + n;
}
export const k = kernel((data: Global<u32>, depth: u32) => {
  const big: u32 = 3000000000 + laneId();
  if (laneId() < 2) {
    const big = i32(laneId()) - 5;
    data[laneId()] = u32(big);
  }
  data[4 + laneId()] = big + sum(depth);
});`;
  const { recording } = await runText(launch('k.ts'), { 'k.ts': source }, RECORD);
  const bigAt = (line) =>
    variablesAt(
      recording,
      stepsOf(recording).findLast(({ place }) => place.line === line),
    )
      .filter(({ name }) => name === 'big')
      .map(({ type, values }) => [type, ...values]);
  const outer = ['u32', '3000000000', '3000000001', '3000000002', '3000000003'];
  expect(bigAt(10)).toEqual([outer, ['i32', '-5', '-4', '', '']]);
  expect(bigAt(12)).toEqual([outer]);
  const depths = viewsOf(recording, 0).flatMap(({ n }) => n ?? []);
  expect(depths.filter((n, index) => n !== depths[index - 1])).toEqual(['2', '1', '0', '2']);
});

describeWithClang('a compiled kernel', () => {
  const source = `struct Pair { short low; float high; };
__global__ void k(unsigned *data, int rounds) {
  unsigned lane = threadIdx.x;
  unsigned sum = 3000000000u;
  int unused = data[7] * 3;
#pragma unroll 1
  for (int i = 0; i < rounds; i++) {
    unsigned t = data[4 * i + lane];
    sum += t;
    data[4 * i + lane] = sum;
  }
  bool odd = sum & 1;
  Pair pair = {short(-lane), 0.1f * lane};
  unsigned *own = data + lane;
  *own = odd ? pair.low : pair.high;
}`;
  const record = async (flag) =>
    (await runText(launch('k.cu', `flags: [${flag}],`), { 'k.cu': source }, RECORD)).recording;

  test.each(['-O0', '-O2'])('at %s has the current values of its variables, in their types', async (flag) => {
    const views = viewsOf(await record(flag), 1);
    expect(views.filter(({ line }) => line === 9).map(({ t, sum }) => [t, sum])).toEqual([
      ['2', '3000000002'],
      ['6', '3000000008'],
    ]);
    const last = views.findLast(({ line }) => line === 15);
    expect(last).toMatchObject({ lane: '1', odd: 'false', own: '&data[1]', unused: 'optimised away' });
    expect(last.t).toBeUndefined();
    expect(last).toMatchObject({ 'pair.low': '-1', 'pair.high': '0.1' });
  });

  test('a variable in local memory has what was last stored in it in this call, also through a reference', async () => {
    const text = `__device__ void add(int &total, int term) {
  int pair[2];
  pair[term & 1] = term;
  total += pair[term & 1];
}
__global__ void k(unsigned *data, int rounds) {
  int sum = -threadIdx.x;
  add(sum, 10);
  add(sum, 21);
}`;
    const { recording } = await runText(launch('k.cu', 'flags: [-O0],'), { 'k.cu': text }, RECORD);
    const views = viewsOf(recording, 1).filter(({ line }) => line === 4);
    expect(views.map((view) => [view['pair[0]'], view['pair[1]'], view.sum])).toEqual([
      ['10', undefined, '9'],
      [undefined, '21', '30'],
    ]);
    expect(recording.variables.find(({ name }) => name === 'total').type).toBe('int &');
  });

  test("a whole program's buffers have their names and types, and what the host wrote", async () => {
    const { recording } = await runFile(`${LESSONS}-cuda/15-race-between-streams/fixed.yaml`, RECORD);
    expect(recording.regions.map(({ name, type, final }) => [name, type, ...final])).toEqual([
      ['data', 'i32', '1', '2', '3', '4'],
      ['doubled', 'i32', '2', '4', '6', '8'],
    ]);
  });
});

test('memory is known at each step, with what the step touched, and expected beside got', async () => {
  const { recording } = await runFile(`${LESSONS}/01-masks/bug.yaml`, RECORD);
  const step = stepsOf(recording).find(({ place }) => place.line === 7);
  expect(memoryAt(recording, step.first - 1)[0]).toEqual(['1', '2', '3', '4']);
  expect(memoryAt(recording, step.last)[0]).toEqual(['2', '2', '4', '4']);
  expect(touchesOf(recording, step).map(({ writes, indices }) => [writes, ...indices])).toEqual([
    [false, 0, null, 2],
    [true, 0, null, 2],
  ]);
  expect(recording.regions[1]).toMatchObject({
    final: ['2', '0', '2', '0'],
    expected: ['2', '2', '2', '2'],
    mismatches: [
      [1, '0', '2'],
      [3, '0', '2'],
    ],
  });
});

test("each block's shared memory starts unwritten, and is right after a gap in the recording", async () => {
  const source = `import { blockIdx, kernel, laneId, sharedArray } from 'lanewise/device';
const tile = sharedArray<i32>(8);
export const k = kernel((data: Global<u32>) => {
  for (let i = 0; i < 3000; i++) {
    if (i === 1500) tile[laneId()] = -i - i32(blockIdx.x);
    if (i === 1600) data[4 * blockIdx.x + laneId()] = 9;
  }
});`;
  const scenario = launch('k.ts').replace('grid: 1', 'grid: 2').replace(', 2]', ']');
  const { recording } = await runText(scenario, { 'k.ts': source }, RECORD);
  expect(recording.omitted).toBeGreaterThan(0);
  const last = memoryAt(recording, recording.moments.length - 1);
  expect(last).toEqual(recording.regions.map(({ final }) => final));
  expect(last[0]).toEqual(Array(8).fill('9'));
  const tile = recording.regions.find(({ block }) => block === 'block 1');
  expect(tile).toMatchObject({ name: 'tile', length: 8, initial: [], final: Array(4).fill('-1501') });
});

test('two devices line up until they part, whatever the widths of their warps', async () => {
  const sideOn = async (lesson, device) => {
    const { recording } = await runFile(`${LESSONS}/${lesson}.yaml`, { ...RECORD, device });
    return { columns: stepsOf(recording), firstThread: 0, lanes: recording.warpSize };
  };
  const [toy, h100] = [await sideOn('03-spin-lock/bug', 'toy'), await sideOn('03-spin-lock/bug', 'h100')];
  const { slots, parting } = align(toy, h100);
  expect(slots.map((side) => side.filter(Boolean))).toEqual([toy.columns, h100.columns]);
  expect(slots.map((side) => side[parting].groups[0].who)).toEqual(['lanes 1-3', 'lane 0']);
  const same = align(
    await sideOn('02-cost-of-divergence/bug', 'h100'),
    await sideOn('02-cost-of-divergence/bug', 'mi250'),
  );
  expect(same.parting).toBeUndefined();
});

test('a tick is only for a run that meets its expectation, or a lesson that is fixed', async () => {
  const lesson = `${LESSONS}/11-coalescing-and-banks`;
  const goal = { device: 'h100', stats: { globalSectors: { min: 256, max: 256 } } };
  const [slow, mended] = [
    await runFile(`${lesson}/bug.yaml`),
    await runFile(`${lesson}/bug.yaml`, { program: `${lesson}/fixed.ts` }),
  ];
  expect(standingOf(slow, goal)).toMatchObject({
    tone: 'doubtful',
    sentences: [expect.stringContaining('2,048 global sectors')],
  });
  expect(standingOf(mended, goal)).toMatchObject({ tone: 'good', title: 'fixed on h100' });
  expect(standingOf(mended).tone).toBe('doubtful');
  expect(standingOf(mended, { ...goal, device: 'toy' }).tone).toBe('doubtful');
});
