import { expect, test } from 'vitest';
import { timed } from '../support/timing.ts';

const GRID = { grid: 528, block: 64, words: 2 ** 16 };
const INDEX = 'const i = blockIdx.x * 64 + t;';

function both(body, options = GRID) {
  const [full, sampled] = [{ full: true }, { fullInstructions: 1000 }].map((mode) =>
    timed(body, { ...options, ...mode }),
  );
  return { full, sampled };
}

test.each([
  ['arithmetic', 0.03, `${INDEX} let x = i; for (let j: u32 = 0; j < 200; j++) x = x * x + j; out[i] = x;`],
  [
    'data that all blocks share',
    0.1,
    `${INDEX} let x: u32 = 0; for (let j: u32 = 0; j < 64; j++) x += flags[j * 64 + t + x]; out[i] = x;`,
  ],
  ['a counter that all blocks update', 0.05, 'for (let j: u32 = 0; j < 16; j++) atomicAdd(out[t & 1], t);'],
])('a sample of the blocks gives nearly the cycles of all, for %s', (_, bound, body) => {
  const { full, sampled } = both(body);
  expect([full.extrapolatedLaunches, sampled.extrapolatedLaunches]).toEqual([undefined, 1]);
  expect(Math.abs(sampled.cycles / full.cycles - 1)).toBeLessThan(bound);
  expect(Math.abs(sampled.globalSectors - full.globalSectors)).toBeLessThanOrEqual(0.01 * full.globalSectors);
});

test.each([
  ['arithmetic', `${INDEX} let x = i; for (let j: u32 = 0; j < 20; j++) x = x * x + j; out[i] = x;`],
  ['a stream of data', `${INDEX} out[i] += flags[i];`],
])('a late launch of a large grid, on the coarse model, gives nearly the cycles of all, for %s', (_, body) => {
  const drive = ({ enqueue, request }) => {
    for (let round = 0; round < 2; round++) enqueue(request);
  };
  const { full, sampled } = both(body, { grid: 8192, block: 64, words: 2 ** 19, drive });
  expect(sampled.extrapolatedLaunches).toBe(2);
  expect(Math.abs(sampled.cycles / full.cycles - 1)).toBeLessThan(0.1);
});

test.each([0, 300])('one long block still counts: %i', (block) => {
  const { full, sampled } = both(
    `${INDEX} let x = i; if (blockIdx.x === ${block}) for (let j: u32 = 0; j < 20000; j++) x = x * x + j; out[i] = x;`,
  );
  expect(sampled.cycles).toBeGreaterThan(full.cycles / 2);
});

test.each([4, 22])('a long launch of %i blocks goes on at the rate of its first part', (grid) => {
  const body = 'let x = t; for (let j: u32 = 0; j < 8000; j++) x = flags[x & 31] + j; out[t] = x;';
  const { full, sampled } = both(body, { ...GRID, grid, block: 32 });
  expect(sampled.extrapolatedLaunches).toBe(1);
  expect(Math.abs(sampled.cycles / full.cycles - 1)).toBeLessThan(0.03);
  expect(Math.abs(sampled.globalSectors / full.globalSectors - 1)).toBeLessThan(0.01);
});

test('a short launch of a small grid is timed in full', () => {
  const { full, sampled } = both(`${INDEX} let x = i; for (let j: u32 = 0; j < 200; j++) x = x * x + j; out[i] = x;`, {
    ...GRID,
    grid: 8,
  });
  expect(sampled.extrapolatedLaunches).toBeUndefined();
  expect(sampled.cycles).toBe(full.cycles);
});

test.each([
  ['are alike', 'const rounds: u32 = 50;', true],
  ['grow', 'const rounds = 10 * flags[i] + 1;', false],
])('launches that %s are estimated from each other only if they are', (_, setUp, isEstimated) => {
  const drive = ({ enqueue, request }) => {
    for (let round = 0; round < 30; round++) enqueue(request);
  };
  const loop = 'let x = i; for (let j: u32 = 0; j < rounds; j++) x = x * x + j; out[i] = x; flags[i] += 1;';
  const { full, sampled } = both(`${INDEX} ${setUp} ${loop}`, { ...GRID, grid: 4, drive });
  expect((sampled.extrapolatedLaunches ?? 0) > 20).toBe(isEstimated);
  expect(Math.abs(sampled.cycles / full.cycles - 1)).toBeLessThan(0.03);
  expect(sampled.globalSectors).toBe(full.globalSectors);
});

test('a long launch that faults costs about the cycles up to the fault', () => {
  const body = 'let x = t; for (let j: u32 = 0; j < 8000; j++) x = flags[x & 31] + j; out[x + 1000000] = x;';
  const { full, sampled } = both(body, { ...GRID, grid: 4, block: 32 });
  expect([sampled.findings[0].kind, sampled.extrapolatedLaunches]).toEqual(['out-of-bounds', 1]);
  expect(Math.abs(sampled.cycles / full.cycles - 1)).toBeLessThan(0.1);
});
