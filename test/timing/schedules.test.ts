import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEVICES } from '../../src/sim/index.ts';
import { hostileScheduler, runKernel } from '../support/machine.ts';
import { timed } from '../support/timing.ts';

const WORK = 'for (let i: u32 = 0; i < 2000; i++) v = v * v + 1;';
const HANDOVER = `let v: u32 = t;
  if (blockIdx.x === 1) { ${WORK} out[t] = v; syncWarp(0xffffffff); if (t === 0) atomicStore(flags[0], 1, 'release'); }
  else { while (atomicLoad(flags[0], 'acquire') === 0) {} v = out[t]; ${WORK} out[32 + t] = v; }`;

const PROGRAMS = {
  'barriers and shared memory': `box[t] = t; syncThreads();
    for (let step: u32 = 16; step > 0; step >>= 1) { if (t < step) box[t] += box[t + step]; syncThreads(); }
    if (t === 0) out[blockIdx.x] = box[0];`,
  'divergent loops and shuffles': `let v: u32 = t; for (let i: u32 = 0; i < t % 5; i++) { if ((v & 1) === 0) v += flags[i]; else v *= 3; }
    out[blockIdx.x * 64 + t] = v + shuffle(activeMask(), t, t & 3);`,
  'a lock': `let done = false;
    while (!done) { if (atomicCompareExchange(flags[0], 0, 1, 'acquire') === 0) { out[0] += 1; atomicStore(flags[0], 0, 'release'); done = true; } }`,
  'a hang': 'if (t === 0) { while (volatileLoad(flags[0]) === 0) sleep(10); } syncThreads();',
  'a fault': 'syncThreads(); out[t * 100] = 1; syncThreads();',
};

describe('timing only watches', () => {
  test.each(Object.entries(PROGRAMS))('%s', (_, body) => {
    const devices = fc.constantFrom(...Object.keys(DEVICES));
    const choices = fc.option(fc.array(fc.nat(1000), { minLength: 3, maxLength: 8 }));
    const backlogs = fc.constantFrom(undefined, 16);
    const property = fc.property(devices, choices, backlogs, (device, numbers, backlogWords) => {
      const [watched, plain] = [timed, runKernel].map((run) =>
        run(body, {
          ...{ device, backlogWords, grid: 2, block: 40, maxSteps: 50_000 },
          helpers: 'const box = sharedArray<u32>(64);',
          scheduler: numbers ? hostileScheduler(numbers) : undefined,
        }),
      );
      expect(watched).toMatchObject({ verdict: plain.verdict, text: plain.text, out: plain.out, stats: plain.stats });
      expect(watched.cycles).toBeGreaterThan(0);
      expect(watched.cycles).toBeLessThan(Infinity);
    });
    fc.assert(property, { numRuns: 8 });
  });
});

describe('the schedule does not set the time', () => {
  test('of a program without polling', () => {
    const options = { grid: 8, block: 128, helpers: 'const box = sharedArray<u32>(128);' };
    const [first, ...others] = [0, 1, 2].map((seed) =>
      timed(PROGRAMS['barriers and shared memory'], { ...options, seed }),
    );
    for (const { cycles } of others) expect(cycles / first.cycles).toBeCloseTo(1, 1);
  });

  test('a poll succeeds once the write has been timed, however often it has failed', () => {
    const alone = timed(`let v: u32 = t; ${WORK} out[t] = v;`).cycles;
    const runs = [0, 1, 2].map((seed) => timed(HANDOVER, { grid: 2, seed }));
    expect(new Set(runs.map(({ stats }) => stats.warpInstructions)).size).toBeGreaterThan(1);
    for (const { cycles } of runs) {
      expect(cycles).toBeGreaterThan(2 * alone);
      expect(cycles).toBeLessThan(2 * alone + 3000);
    }
  });

  test('a counted loop that looks at a flag is work, and not waiting', () => {
    const search = (rounds) =>
      `let v: u32 = t; for (let i: u32 = 0; i < ${rounds} && volatileLoad(flags[0]) === 0; i++) v = v * v + 1; out[t] = v;`;
    expect(timed(search(200)).cycles / timed(search(100)).cycles).toBeCloseTo(2, 0);
  });
});

describe('the traces', () => {
  const body = 'let v: u32 = t; for (let i: u32 = 0; i < 20000; i++) v += flags[(v + i) & 1023]; out[t] = v;';

  test('are consumed as the run goes, so a small bound on them changes nothing', () => {
    expect(timed(body, { block: 64, backlogWords: 1 << 14 }).cycles).toBe(timed(body, { block: 64 }).cycles);
  });

  test('are forced through, at some cost in accuracy, when they outgrow the bound', () => {
    const [forced, exact] = [256, undefined].map((backlogWords) => timed(body, { block: 64, backlogWords }).cycles);
    expect(forced).toBeGreaterThan(exact);
    expect(forced).toBeLessThan(2.1 * exact);
  });
});
