import { expect, test } from 'vitest';
import { DEVICES } from '../../src/sim/device/devices.ts';
import { runKernel } from '../support/machine.ts';

test.each(Object.keys(DEVICES))('on %s, exited threads stop counting at a barrier', (device) => {
  const { out } = runKernel('if (t % 3 === 0 || t >= 70) return; out[t] = syncThreadsCount(true);', {
    device,
    block: 200,
  });
  expect(out[1]).toBe(46);
});

test('a counted barrier pairs a producer with a consumer and leaves other warps alone', () => {
  const body = `if (t < 32) { flags[t] = t + 1; barrierArrive(1, 64); } else if (t >= 64) { barrierSync(1, 64); out[t - 64] = flags[t - 64]; }`;
  for (const seed of [0, 1, 2, 3]) expect(runKernel(body, { block: 96, seed }).out[31]).toBe(32);
});

test('a block of three dimensions is cut into warps along x first', () => {
  const body = 'out[t + 3 * threadIdx.y + 6 * threadIdx.z + 12 * blockIdx.y] = laneId();';
  const { out } = runKernel(body, { device: 'toy', block: [3, 2, 2], grid: [1, 2, 1] });
  expect(out.slice(0, 24)).toEqual(Array.from({ length: 24 }, (_, thread) => thread % 4));
});

test('shared memory limits how many blocks are resident', () => {
  let resident = 0;
  let most = 0;
  const observer = {
    blockStart() {
      most = Math.max(most, ++resident);
    },
    blockEnd: () => resident--,
  };
  const helpers = 'const tile = sharedArray<u8>(20000);';
  const { out } = runKernel('tile[t] = 1; atomicAdd(out[0], 1);', {
    device: 'toy',
    grid: 50,
    helpers,
    observers: [observer],
  });
  expect([most, out[0]]).toEqual([6, 50 * 32]);
});

test.each([
  [{ block: 1025 }, 'threads in a block is 1025'],
  [{ grid: [1, 70000, 1] }, "grid's y is 70000"],
  [{ grid: 0 }, 'at least 1'],
  [{ device: 'p100', helpers: 'const tile = sharedArray<u8>(50000);' }, 'shared memory'],
])('the launch %j is refused', (options, words) => {
  const { verdict, text } = runKernel('tile[t] = 1;', { helpers: 'const tile = sharedArray<u8>(2000);', ...options });
  expect(verdict).toBe('launch');
  expect(text).toContain(words);
});

test('a seed fixes the schedule, and another seed changes it', () => {
  const order = (seed) => runKernel('if (laneId() === 0) out[atomicAdd(flags[0], 1)] = t;', { block: 512, seed }).out;
  expect(order(7)).toEqual(order(7));
  expect(order(7)).not.toEqual(order(8));
});

test('in a full device, no block gets through a long loop of barriers before the last block has begun', () => {
  const body = `
    if (t === 0) atomicAdd(flags[0], 1);
    for (let round = 0; round < 400; round++) syncThreads();
    if (t === 0) out[blockIdx.x] = atomicLoad(flags[0]);`;
  expect(runKernel(body, { grid: 200, block: 64, words: 200 }).out).toEqual(Array(200).fill(200));
});
