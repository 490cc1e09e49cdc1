import { describe, expect, test } from 'vitest';
import { DEVICES } from '../../src/sim/index.ts';
import { deviceProgram, launch, runKernel } from '../support/machine.ts';

const maxSteps = 3_000_000;
const POLL = 'volatileLoad(flags[0]) === 0';

describe.each(['h100', 'mi250'])('on %s', (device) => {
  const run = (body, options) => runKernel(body, { device, maxSteps, block: 128, ...options });

  test.each([
    ['a bare spin', `while (${POLL}) {}`],
    ['a spin on a plain load', 'while (flags[0] === 0) {}'],
    ['a spin that counts its polls', `let polls: u32 = 0; while (${POLL}) polls++; if (polls > 9) out[t] = polls;`],
    [
      'a count in private memory',
      `const polls = privateArray<u32>([0, 0]); while (${POLL}) polls[t % 2] += 1; out[t] = polls[0];`,
    ],
    ['a count in global memory', `while (${POLL}) atomicAdd(out[0], 1);`],
    ['a sleep that grows', `let pause: u32 = 1; while (${POLL}) { sleep(pause); pause += 3; }`],
    ['a sleep on every thousandth poll', `let polls: u32 = 0; while (${POLL}) { if (++polls % 1000 === 0) sleep(9); }`],
    [
      'a delay loop that grows',
      `let n: u32 = 0; while (${POLL}) { n++; for (let i: u32 = 0; i < n % 8; i++) sleep(1); }`,
    ],
    ['a delay on the clock', `while (${POLL}) { const start = clock(); while (clock() - start < 100) {} }`],
    [
      'a delay that counts in private memory',
      `let count = privateVariable<u32>(0); let n: u32 = 0; while (${POLL}) { n++; for (count = 0; count < n % 7; ) count++; }`,
    ],
    [
      'a spin over a ring of flags',
      'for (let i: u32 = 0; volatileLoad(flags[i % 4]) === 0; i++) out[t * 2 + (i & 1)] = i;',
    ],
    [
      'a poll by one lane that sleeps',
      'for (let go: u32 = 0; go === 0; go = shuffle(~0, go, 0)) { if (laneId() === 0) { go = volatileLoad(flags[0]); sleep(9); } }',
    ],
    ['a loop with no way out', 'for (let i: u32 = 0; ; i++) out[t] = i;'],
    ['a spin around a barrier', `while (syncThreadsOr(${POLL})) {}`],
    [
      'a poll that one thread shares',
      'do { syncThreads(); if (t === 0) tile[0] = volatileLoad(flags[0]); syncThreads(); } while (tile[0] === 0);',
    ],
    ['a spin in a callee', 'let polls: u32 = 0; while (!ready(flags, polls)) polls++;'],
    ['barriers that do not pair', 'barrierSync(t / 64);'],
    [
      'warps that take a lock in turn to find nothing',
      `if (laneId() === 0) for (;;) {
        if ((atomicOr(flags[1], 1) & 1) !== 0) continue;
        const done = atomicLoad(flags[0]);
        atomicAnd(flags[1], ~1);
        if (done) break;
      }`,
    ],
  ])('%s is a deadlock', (_, body) => {
    const helpers = `const tile = sharedArray<u32>(1); function ready(flags: Global<u32>, polls: u32): boolean { sleep(polls); return !(${POLL}); }`;
    expect(run(body, { helpers }).verdict).toBe('deadlock');
  });

  test.each([
    ['a loop of a million rounds', 'let x: u32 = t; for (let i = 0; i < 1000000; i++) x = x * 3 + 1; out[t] = x;'],
    ['a spin that gives up', `for (let polls = 0; ${POLL} && polls < 100000; polls++) {}`],
    ['a spin that times out on the clock', `const start = clock(); while (${POLL} && clock() - start < 3000000) {}`],
    ['a spin that only the high bits of its count end', `for (let n: u32 = 0; ${POLL} && (n & 0x8000) === 0; n++) {}`],
    [
      'a delay whose count in private memory ends the spin',
      `let seen = privateVariable<u32>(0); for (let n: u32 = 0; ${POLL} && seen === 0; n++) { if (n === 30000) seen = 1; }`,
    ],
    ['a count that is kept in memory', 'if (t === 0) while (atomicAdd(flags[0], 1) < 100000) {}'],
    [
      'a spin that a slow warp ends',
      `if (t < 64) { while (${POLL}) {} } else { for (let i = 0; i < 300000; i++) out[t] += 1; flags[0] = 1; }`,
    ],
    [
      'a delay whose result ends the spin',
      `let n: u32 = 0; let stop = false; while (${POLL} && !stop) { if (++n === 50000) stop = true; }`,
    ],
    [
      'two warps that take turns',
      `if (t % 64 === 0) for (let round = 0; round < 20000; round++) {
        while (volatileLoad(flags[0]) !== t / 64) {}
        volatileStore(flags[0], 1 - t / 64);
      }`,
    ],
  ])('%s is not', (_, body) => {
    expect(run(body, { maxSteps: undefined }).verdict).toBe('ok');
  });

  test('a run that only uses up its steps is inconclusive', () => {
    const { verdict, text } = run('for (let i: u64 = 0; i < 0x7fffffffffff; i++) out[t] += 1;', { maxSteps: 100_000 });
    expect(verdict).toBe('inconclusive');
    expect(text).toContain('100,000 steps');
  });
});

test('4,000 warps that spin on one flag are a deadlock, under a random schedule too', () => {
  const { verdict, text } = runKernel(`while (${POLL}) {}`, { grid: 500, block: 256, seed: 5 });
  expect(verdict).toBe('deadlock');
  expect(text).toContain('like lanes of 3,999 other warps');
});

describe('a spin lock within a warp', () => {
  const body = `while (atomicCompareExchange(flags[0], 0, 1) !== 0) {}
    out[0] += 1;
    atomicExchange(flags[0], 0);`;

  test('hangs in lockstep, and the report names the holder and the line that it cannot reach', () => {
    const { verdict, text, lines } = runKernel(body, { device: 'p100' });
    expect(verdict).toBe('deadlock');
    expect(text).toContain(
      'Lanes 1-31 of warp 0 in block 0 spin here on flags[0], which is 1 and would have to become 0',
    );
    expect(text).toContain('Lane 0 of warp 0 in block 0 is parked here');
    expect(lines).toEqual([1, 2, 3]);
  });

  test('ends under independent scheduling', () => {
    expect(runKernel(body, { grid: 2 }).out[0]).toBe(64);
  });
});

test('independent scheduling frees lanes from behind a spin that has no atomic or volatile read', () => {
  const body = 'if (t < 16) { while (flags[0] === 0) {} } flags[0] = 1;';
  expect(runKernel(body).verdict).toBe('ok');
  expect(runKernel(body, { device: 'p100' }).verdict).toBe('deadlock');
});

test('a loop that only a rare schedule ends is not a deadlock', () => {
  // Round robin never lets the second warp in between the first one's store and load.
  const body = `if (t === 0) { do volatileStore(flags[0], 1); while (atomicExchange(flags[0], 0) === 1); }
    else while (atomicExchange(flags[0], 0) !== 7) {}`;
  const oneLaneWarps = { ...DEVICES.p100, lanes: 1 };
  expect(runKernel(body, { device: oneLaneWarps, block: 2, maxSteps: 200_000 }).verdict).toBe('inconclusive');
});

test('a plain run gives up on a livelock long before its step limit, and says where it is', () => {
  const body = `const me = blockIdx.x;
    for (;;) { atomicStore(flags[me], 1); sleep(1);
      if (atomicLoad(flags[1 - me]) === 0) break;
      sleep(1); atomicStore(flags[me], 0); sleep(1); }
    atomicStore(flags[me], 0);`;
  const { verdict, text, lines } = runKernel(body, { grid: 2, block: 1 });
  expect(verdict).toBe('inconclusive');
  expect(text).toMatch(/is in a livelock.*lanewise fuzz/);
  expect(lines).toContain(3);
});

test('a loop that waits on several lines shows each, and where it would end', () => {
  const { text, lines } = runKernel(`for (;;) { const done = atomicLoad(flags[0]);
    const aborted = atomicLoad(flags[1]);
    if (done + aborted !== 0) break; }`);
  expect(text).toContain('also waits here on flags[1], which is 0 and would have to become 1');
  expect(lines).toEqual([1, 2, 3]);
});

test('two locks that are taken in opposite orders show where each would be released', () => {
  const { text, lines } = runKernel(
    `if (t % 32 !== 0) return; const mine = t / 32; atomicExchange(flags[mine], 1); syncThreads();
    while (atomicCompareExchange(flags[1 - mine], 0, 1) !== 0) {}
    atomicExchange(flags[mine], 0);`,
    { block: 64 },
  );
  expect(text).toContain('lanes spin on flags[0], and those that would change it are spinning on something else');
  expect(text).toContain('on flags[1], which is 1 and would have to become 0. Other warps wait on flags[0].');
  expect(lines).toEqual([2, 3]);
});

test('warps that wait on one line at different barriers are shown apart', () => {
  const { text } = runKernel('barrierSync(1 + t / 32, 64);', { block: 64 });
  expect(text).toMatch(/warp 0 in block 0 wait here at barrier 1,.*\n.*warp 1 in block 0 wait here at barrier 2,/);
});

test('a block that is about to start counts, at whichever step a proof is tried', () => {
  // Blocks 0 to 14 wait for block 16, which starts when block 15 exits. The last proof comes at the step limit.
  const program = deviceProgram(`export const k = kernel((out: Global<u32>) => {
    if (blockIdx.x === 16) atomicStore(out[0], 1);
    else if (blockIdx.x !== 15) while (atomicLoad(out[0]) === 0) {}
  });`);
  const verdictAt = (maxSteps) => launch(program, { device: 'toy', grid: 17, block: 1, maxSteps }).verdict;
  expect(new Set(Array.from({ length: 150 }, (_, i) => verdictAt(4 * i + 1)))).toEqual(new Set(['inconclusive', 'ok']));
});

test('a grid barrier hangs when the grid does not fit on the device', () => {
  const body = 'atomicAdd(flags[0], 1); while (atomicLoad(flags[0]) < gridDim.x) {}';
  expect(runKernel(body, { device: 'toy', grid: 16, block: 1 }).verdict).toBe('ok');
  const { text } = runKernel(body, { device: 'toy', grid: 20, block: 1 });
  expect(text).toContain('flags[0], which is 16 and would have to become 20');
  expect(text).toContain('4 blocks yet to start');
});

test('a lane operation that names lanes at a barrier says which are missing', () => {
  const { text, lines } = runKernel('if (t < 16) out[t] = shuffle(0xffffffff, t, 0);\nsyncThreads();');
  expect(text).toContain('wait here for lanes 16-31');
  expect(lines).toEqual([1, 2]);
});
