import { describe, expect, test } from 'vitest';
import { runKernel } from '../support/machine.ts';

const POLL = 'atomicLoad(flags[0]) === 0';
const counting = (body) => `let n: u32 = 0; while (${POLL}) { n++; ${body} }`;

describe.each(['h100', 'mi250'])('on %s', (device) => {
  const run = (body, options) => runKernel(body, { device, maxSteps: 1_000_000, grid: 2, block: 2, ...options });

  test.each([
    ['decides an atomic', counting('if (n % 1000 === 0) atomicAdd(out[0], 1);')],
    ['decides a store of itself', counting('if (n > out[t]) out[t] = n;')],
    ['decides when to look at a second flag', counting('if (n % 1000 === 0 && atomicAdd(flags[1], 0) !== 0) break;')],
    [
      'is the clock, and decides an atomic',
      `let last = clock(); while (${POLL}) { if (clock() - last > 9999) { atomicAdd(out[0], 1); last = clock(); } }`,
    ],
  ])('a spin whose count %s is a deadlock', (_, body) => {
    expect(run(body).text).toContain('flags[0], which is 0 and would have to become 1');
  });

  // Each goes on for long enough to meet the proofs that leave the count out.
  test.each([
    ['sets the flag', counting('if (n === 9000) atomicStore(flags[0], 1);')],
    ['sets a second flag', counting('if (n === 9000) flags[1] = 1; if (volatileLoad(flags[1]) !== 0) break;')],
    ['finds a second flag set', `flags[1] = 1; ${counting('if (n === 9000 && atomicLoad(flags[1]) !== 0) break;')}`],
    [
      'is noted for later',
      `let late: u32 = 0; ${counting('if (n === 9000) { out[t] = 1; late = 1; } if (late) break;')}`,
    ],
    [
      'parts the lanes, which then see that',
      counting('if (n + t === 9000) { if (popCount(activeMask()) === 1) atomicStore(flags[0], 1); }'),
    ],
  ])('a spin whose count %s is not', (_, body) => {
    expect(run(body).verdict).toBe('ok');
  });

  test('a semaphore that is taken by adding, and never given back, is a deadlock', () => {
    const take = 'if (t !== 0) return; while (atomicAdd(flags[0], 1) >= 2) atomicAdd(flags[0], 0xffffffff);';
    expect(run(take, { grid: 6 }).verdict).toBe('deadlock');
    const late = 'for (let i = 0; i < 9000; i++) sleep(1); atomicAdd(flags[0], 0xffffffff);';
    expect(run(take + late, { grid: 4 }).verdict).toBe('ok');
  });

  test('drawing tickets for a turn that has passed is no deadlock, since the counter wraps, and the report says so', () => {
    const { verdict, text } = run('while (atomicAdd(flags[0], 1) !== atomicLoad(flags[1])) {}');
    expect(verdict).toBe('inconclusive');
    expect(text).toContain('flags[0], which is already too high and only goes up, until it overflows');
  });

  test.each([
    [
      'a counter to wrap',
      'if (t === 0 && blockIdx.x === 0) { flags[0] = 65536; while (atomicAdd(flags[0], 65536) !== 0) {} }',
    ],
    ['a later ticket', 'while (atomicAdd(flags[0], 1) < 30000) {}'],
    ['a high bit of a ticket', 'while ((atomicAdd(flags[0], 1) & 0x8000) === 0) {}'],
    ['a ticket that it has stored', 'do { out[t] = atomicAdd(flags[0], 1); } while (volatileLoad(out[t]) < 30000);'],
  ])('waiting for %s is not', (_, body) => {
    expect(run(body).verdict).toBe('ok');
  });
});
