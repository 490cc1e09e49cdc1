import { describe, expect, test } from 'vitest';
import { DEVICES } from '../../src/sim/index.ts';
import { H100_COSTS } from '../../src/timing/costs/h100.ts';
import { cyclesPerRound, timed } from '../support/timing.ts';

const costs = H100_COSTS;
const near = (value, share = 0.05) =>
  expect.toSatisfy((actual) => Math.abs(actual - value) <= share * value, `near ${value}`);
const loop =
  (body, before = 'let v: u32 = t;', after = 'out[t] = v;') =>
  (rounds) =>
    `${before} for (let i: u32 = 0; i < ${rounds}; i++) { ${body} } ${after}`;
const SQUARES = 'v = v * v + 1;'.repeat(64);

describe('arithmetic', () => {
  test('a product and a sum are one instruction, and a chain of them runs at its latency', () => {
    expect(cyclesPerRound(loop(SQUARES))).toEqual(near(64 * 4));
  });

  test('warps hide each other’s latency until their pipeline is full', () => {
    expect(cyclesPerRound(loop(SQUARES), { block: 256 })).toEqual(near(64 * 4, 0.1));
    expect(cyclesPerRound(loop(SQUARES), { block: 1024 })).toEqual(near(64 * 2 * 8));
  });

  test('the sides of a divergent branch take turns', () => {
    const sides = (condition) => loop(`if (${condition}) { ${SQUARES} } else { v ^= 1; ${SQUARES} }`);
    expect(cyclesPerRound(sides('(t & 1) === 0')) / cyclesPerRound(sides('t < 32'))).toEqual(near(2, 0.1));
  });
});

describe('memory', () => {
  test.each([
    [1, 4],
    [2, 8],
    [8, 32],
    [0, 1],
  ])('a warp that reads words %i apart touches %i sectors', (stride, sectors) => {
    expect(timed(`if (out[t * ${stride}] === 1) flags[0] = 1;`).globalSectors).toBe(sectors);
  });

  test.each([
    [1, 0],
    [2, 1],
    [32, 31],
    [33, 0],
  ])('shared words %i apart have %i bank conflicts', (stride, conflicts) => {
    const helpers = 'const box = sharedArray<u32>(1056);';
    expect(timed(`box[t * ${stride}] = t;`, { helpers }).bankConflicts).toBe(conflicts);
  });

  test('a dependent load takes the latency of where it finds its line', () => {
    const chase = (step) => loop(`v = out[v] + v + ${step};`, 'let v: u32 = 0;', 'flags[0] = v;');
    const options = { block: 1, words: 1 << 18 };
    expect(cyclesPerRound(chase(0), options)).toEqual(near(costs.l1.latency + 12, 0.2));
    expect(cyclesPerRound(chase(1056), options)).toEqual(near(700, 0.1));
    expect(cyclesPerRound(loop('v = volatileLoad(out[v]);', 'let v: u32 = 0;'), options)).toEqual(
      near(costs.l2.latency),
    );
  });

  test('loads of an unrolled loop overlap, unless a store between them may alias', () => {
    const options = { words: 1 << 13 };
    const alone = cyclesPerRound(loop('v += out[i * 32 + t];'), options);
    const withStores = cyclesPerRound(loop('v += out[i * 32 + t]; flags[t] = v;'), options);
    expect(withStores / alone).toEqual(near(4, 0.25));
  });

  test('a loop with an atomic is not unrolled if its lanes may leave apart', () => {
    const counting = (first) => (rounds) =>
      `for (let i: u32 = ${first}; i < ${32 * rounds}; i += 32) atomicAdd(box[out[i] & 15], t);`;
    const options = { words: 1 << 13, helpers: 'const box = sharedArray<u32>(16);' };
    expect(cyclesPerRound(counting('t'), options)).toBeGreaterThan(2 * cyclesPerRound(counting('0'), options));
  });

  test('more loads than the scoreboard has entries still overlap', () => {
    const loads = (count) => Array.from({ length: count }, (_, i) => `v += out[t + ${1056 * i}];`).join('');
    const [few, many] = [16, 32].map(
      (count) => timed(`let v: u32 = 0; ${loads(count)} flags[t] = v;`, { words: 1 << 16 }).cycles,
    );
    expect(many).toBeLessThan(2 * few);
  });

  test('DRAM’s bandwidth bounds a grid that streams', () => {
    const words = 1 << 21;
    const body = loop(
      'v += out[i * 65536 + own];',
      'let v: u32 = 0; const own = blockIdx.x * 512 + t;',
      'flags[t] = v;',
    )(32);
    const bytesPerCycle = (4 * words) / timed(body, { grid: 128, block: 512, words }).cycles;
    expect(bytesPerCycle).toBeLessThan(costs.dram.bytesPerCycle);
    expect(bytesPerCycle).toBeGreaterThan(0.5 * costs.dram.bytesPerCycle);
  });

  test('atomics on one word go a lane at a time, unless the compiler can see that it is one word', () => {
    const adds = (index) => cyclesPerRound(loop(`atomicAdd(out[${index}], i);`, '', ''), { block: 256 });
    expect(adds('t >> 10')).toEqual(near(256 * costs.l2.perAtomicConflict));
    expect(adds('0')).toBeLessThan(20);
  });

  test('a copy counts as the warp’s loads and stores of eight bytes', () => {
    expect(timed('copyBytes(addressOf(flags[4 * t]), addressOf(out[4 * t]), 16);').globalSectors).toBe(4 * 16);
  });
});

describe('blocks', () => {
  test('a barrier holds a warp until the slowest has come', () => {
    const turns = (between) =>
      `let v: u32 = t; if (t < 32) { ${SQUARES.repeat(4)} } ${between} if (t >= 32) { v ^= 1; ${SQUARES.repeat(4)} } out[t] = v;`;
    const [apart, together] = ['', 'syncThreads();'].map((between) => timed(turns(between), { block: 64 }).cycles);
    expect(together - apart).toEqual(near(4 * 64 * 4, 0.1));
  });

  test('blocks beyond the occupancy wait for others to end', () => {
    const device = { ...DEVICES.h100, multiprocessors: 2, residentBlocks: 2 };
    const [oneWave, twoWaves] = [4, 5].map((grid) => timed(loop(SQUARES)(64), { device, grid }).cycles);
    expect(twoWaves / oneWave).toEqual(near(2));
  });

  test('registers limit the occupancy, though the simulator runs every block at once', () => {
    const device = { ...DEVICES.h100, multiprocessors: 1 };
    const scarce = { ...device, costs: { ...costs, occupancy: { ...costs.occupancy, registers: 512 } } };
    const [free, limited] = [device, scarce].map((each) => timed(loop(SQUARES)(64), { device: each, grid: 4 }).cycles);
    expect(limited / free).toEqual(near(4));
  });

  test('launches add up', () => {
    const drive = ({ enqueue, request }) => [0, 1, 2].map(() => enqueue(request));
    expect(timed(loop(SQUARES)(16), { drive }).cycles).toEqual(near(3 * timed(loop(SQUARES)(16)).cycles, 0.01));
  });

  test('a sleep takes its time', () => {
    expect(timed('sleep(flags[0] + 50000);').cycles).toEqual(near(50000 * costs.cyclesPerNanosecond));
  });
});

describe('wait counters', () => {
  const sum = (type) => ({
    helpers: `function read(from: ${type}<u32>, at: u32): u32 { return from[at]; }`,
    device: 'mi250',
  });

  test('a generic load is waited for under both, and a global one under vmcnt alone', () => {
    const body = 'out[t] = read(flags, read(flags, t));';
    expect(timed(body, sum('Global'))).toMatchObject({ waitcnts: 2, vmcntWaits: 2, lgkmcntWaits: 0 });
    expect(timed(body, sum('Ptr'))).toMatchObject({ waitcnts: 2, vmcntWaits: 2, lgkmcntWaits: 2 });
  });

  test('an NVIDIA device has none', () => {
    expect(timed('out[t] = flags[t];')).not.toHaveProperty('waitcnts');
  });
});
