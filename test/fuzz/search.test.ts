import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fuzz } from '../../src/fuzz/index.ts';
import { DueQueue } from '../../src/fuzz/search/due-queue.ts';
import { record, replay, searcher } from '../../src/fuzz/trials.ts';
import { locationsOf } from '../../src/support/findings.ts';
import { LOST_UPDATE, lockInOrder, POLITE_LOCKS, prepareKernel, replayOn, waitFor } from './support.ts';

const search = async (body, options, runs = 300) => fuzz(await prepareKernel(body, options), { runs });
const TINY = { base: 'toy', multiprocessors: 1, residentBlocks: 1 };
const FIRST_WRITER = 'if (t === 0) atomicCompareExchange(w[0], 0, 1); else atomicCompareExchange(w[0], 0, 2);';

describe.each([
  ['a preemption', LOST_UPDATE, { w: [2] }, 'wrong-result', { turns: [{ steps: 1 }] }],
  ['opposite lock orders', lockInOrder('b', '1 - b'), {}, 'deadlock', { turns: [{ steps: 1 }] }],
  [
    'the other side first',
    FIRST_WRITER,
    { device: 'toy', grid: 1, block: 2, w: [1] },
    'wrong-result',
    { turns: [{ side: 1 }] },
  ],
  [
    'another winner',
    'atomicStore(w[0], t);',
    { device: 'toy', grid: 1, block: 2, w: [1] },
    'wrong-result',
    { turns: [{ winner: 1 }] },
  ],
  [
    'a split',
    'w[t] = u32(popCount(activeMask()));',
    { grid: 1, block: 2, w: [2, 2] },
    'wrong-result',
    { turns: [{ lanes: expect.any(Number) }] },
  ],
  ['blocks out of order', waitFor('b === 1', 'b === 0'), { device: TINY }, 'deadlock', { blocks: [1] }],
])('a failure that takes %s', (_, body, options, verdict, schedule) => {
  test('is found, shrunk to that one choice, and replayed from text', async () => {
    const result = await search(body, options);
    expect(result).toMatchObject({ verdict, reproducer: { scenario: { schedule } } });
    expect(result.runs).toBeGreaterThan(1);
    expect(await replayOn(body, result.reproducer)).toMatchObject({ verdict, passed: false });
  });
});

test.each([
  ['splits lanes in lockstep', 'w[t] = u32(popCount(activeMask()));', { device: 'p100', grid: 1, block: 2, w: [2, 2] }],
  ['starts blocks out of order under lobe', waitFor('b === 1', 'b === 0'), { device: { ...TINY, progress: 'lobe' } }],
  ['starves a warp that is owed progress', waitFor('b < 7', 'b === 7'), { grid: 8 }],
  ['starves a lane under independent scheduling', waitFor('t < 3', 't === 3'), { grid: 1, block: 4 }],
  ['takes a plain lock for a livelock', lockInOrder(0, 1), { grid: 3 }],
  [
    'interleaves the sides of nested branches in lockstep',
    `if (t === 0) atomicAdd(w[1], atomicLoad(w[0]) % 2);
     else { if (t === 1) atomicAdd(w[0], 1); else atomicAdd(w[0], 3); }`,
    { device: 'toy', grid: 1, block: 3, w: [4, 0] },
  ],
  [
    'proves a hang from the side that is not running',
    `if (b === 1) { for (let i = 0; i < 40; i++) atomicLoad(w[7]); atomicStore(w[1], 1); }
     else if (t === 0) { while (atomicLoad(w[0]) === 1) {} }
     else { atomicStore(w[0], 1); while (atomicAdd(w[2], 1) < 30) {} atomicStore(w[0], 0); }`,
    { device: 'toy', block: 2 },
  ],
])('search never %s', async (_, body, options) => {
  expect(await search(body, options, 200)).toMatchObject({ verdict: 'ok', runs: 200 });
});

test('a wrong result names the line at which the schedule interfered', async () => {
  const { findings } = await search(LOST_UPDATE, { w: [2] });
  expect(locationsOf(findings[0])).toContainEqual(expect.objectContaining({ file: 'k.ts', line: 2 }));
});

test('a livelock has a cycle, which replays as one and lets the fixed program through', async () => {
  const { verdict, findings, reproducer } = await search(POLITE_LOCKS, {}, 1000);
  expect([verdict, findings[0].message]).toEqual(['deadlock', expect.stringContaining('livelock')]);
  expect(reproducer.scenario.schedule.cycle.length).toBeGreaterThan(1);
  expect((await replayOn(POLITE_LOCKS, reproducer)).findings[0].message).toContain('livelock');
  expect(await replayOn(lockInOrder(0, 1), reproducer)).toMatchObject({ verdict: 'ok', passed: true });
});

test('a livelock that round robin itself falls into is found in the first run', async () => {
  const pingPong = 'while (atomicExchange(w[0], 1 - b) === b) {}';
  const { runs, findings, reproducer } = await search(pingPong, {});
  expect([runs, findings[0].message]).toEqual([1, expect.stringContaining('livelock')]);
  expect((await replayOn(pingPong, reproducer)).verdict).toBe('deadlock');
});

test('without expected buffers, results that differ are one warning', async () => {
  expect(await search(LOST_UPDATE, {})).toMatchObject({
    verdict: 'ok',
    findings: [{ severity: 'warning', message: 'What ends up in w depends on the schedule.' }],
  });
  expect((await search('atomicAdd(w[0], 1);', {}, 50)).findings).toEqual([]);
});

test('shards make the same runs between them as one campaign', async () => {
  const prepared = await prepareKernel(LOST_UPDATE, { w: [2] });
  const whole = await fuzz(prepared, { seed: 5 });
  const firstFailures = [];
  for (const index of [1, 2, 3]) {
    const { runs } = await fuzz(prepared, { seed: 5, shard: { index, count: 3 } });
    firstFailures.push(3 * (runs - 1) + index);
  }
  expect(Math.min(...firstFailures)).toBe(whole.runs);
  const clean = await prepareKernel('');
  const shares = await Promise.all([0, 1, 2].map((index) => fuzz(clean, { runs: 10, shard: { index, count: 3 } })));
  expect(shares.map(({ runs }) => runs)).toEqual([3, 4, 3]);
});

test('replaying a recorded run does the same, whatever the strategy', async () => {
  const body = `for (let i = 0; i < 3; i++) {
    if ((t + i) % 3 === 0) atomicExchange(w[1], t); else atomicStore(w[2], t + atomicLoad(w[1]));
    atomicStore(w[0], atomicLoad(w[0]) * 31 + atomicLoad(w[2]) + u32(activeMask()));
  }`;
  for (const base of ['h100', 'toy']) {
    const prepared = await prepareKernel(body, {
      device: { ...TINY, base, lanes: 4, residentBlocks: 2 },
      grid: 3,
      block: 6,
      w: [0],
    });
    const messages = new Set();
    for (let run = 0; run < 60; run++) {
      const { schedule, result } = record(prepared, searcher({}, run), {});
      expect(replay(prepared, schedule, {})).toEqual(result);
      messages.add(result.findings[0].message);
    }
    expect(messages.size).toBeGreaterThan(30);
  }
});

test('the queue gives items in the order in which they are due', () => {
  const property = fc.property(fc.array(fc.nat(20)), (dues) => {
    const queue = new DueQueue();
    for (const due of dues) queue.add(due, due);
    expect([...dues, 0].map(() => queue.take())).toEqual([...dues.toSorted((a, b) => a - b), undefined]);
  });
  fc.assert(property);
});

test('a barrier that warps give different counts ends in a report, and not in an endless proof', async () => {
  const { findings } = await search('barrierSync(1, t < 32 ? 96 : 32);', { grid: 1, block: 64 }, 1);
  expect(findings).toContainEqual(expect.objectContaining({ severity: 'error' }));
});
