import { describe, expect, test } from 'vitest';
import { hostileScheduler } from '../support/machine.ts';
import { checked } from './support.ts';

/** The findings under independent scheduling and under lockstep. These checks are all basic. */
const onBoth = (body, options) =>
  ['h100', 'p100'].map((device) => checked(body, { device, checks: 'basic', ...options }).summary);

describe('barriers', () => {
  const DIVERGENT = ['barrier-divergence', 'warning barrier-divergence'];

  test.each([
    ['half a warp', 'if (t < 16) syncThreads(); out[t] = 1; syncThreads();'],
    ['whole warps at two barriers', 'if (t < 32) syncThreads(); else syncThreads();'],
    ['threads that go round it', 'if (t < 16) syncThreads(); out[t] = 1;'],
    ['a loop that some threads leave early', 'for (let i: u32 = 0; i <= t % 2; i++) syncThreads(); out[t] = 1;'],
  ])('diverge for %s', (_name, body) => {
    expect(onBoth(body, { block: 64 })).toEqual(DIVERGENT);
  });

  test.each([
    ['threads that have returned', 'if (t >= 40) return; out[t] = 1; syncThreads(); out[t] = 2;'],
    ['threads that finish up and return', 'if (t >= 8) { out[t] = 0; return; } syncThreads(); out[t] = 2;'],
    [
      'threads that return from a loop',
      'for (let i: u32 = 0; i < 4; i++) { if (t < i) return; syncThreads(); out[t] = i; }',
    ],
    ['a branch that the block takes as one', 'if (blockIdx.x === 0) syncThreads(); out[t] = 1;'],
    ['unaligned barriers', 'if (t < 32) barrierSync(); else barrierSync();'],
    ['counted barriers in producers and consumers', 'if (t < 32) syncThreads(1, 64); else syncThreads(1, 64);'],
  ])('do not for %s', (_name, body) => {
    expect(onBoth(body, { block: 64, grid: 2 })).toEqual(['ok', 'ok']);
  });

  test('barriers with different ids are the cause of their hang', () => {
    const { summary, lines } = checked('if (t < 32) syncThreads(1);\nelse syncThreads(2);', { block: 64 });
    expect([summary, lines]).toEqual(['barrier-divergence, deadlock', [1, 2]]);
  });
});

describe('masks', () => {
  test('a caller outside its mask is an error on every device', () => {
    expect(onBoth('out[t] = shuffle(0xff, t, 0);')).toEqual(['bad-mask', 'bad-mask']);
    expect(checked('ballot(0xff, true);').text).toMatch(/Lanes 8-31 of warp 0 in block 0 give the mask 0xff/);
  });

  test('a named lane that never arrives hangs only under independent scheduling', () => {
    expect(onBoth('if (t < 16) syncWarp(ALL); syncThreads();')).toEqual(['bad-mask, deadlock', 'warning bad-mask']);
    expect(checked('if (t < 16) ballot(ALL, true); else shuffle(ALL, t, 0);').summary).toBe('bad-mask, deadlock');
  });

  test('lanes that have returned, or never existed, need not arrive', () => {
    expect(onBoth('if (t >= 20) return; out[t] = u32(ballot(ALL, true));', { block: 40 })).toEqual(['ok', 'ok']);
  });

  test('a lane that spins is to blame for those that wait for it', () => {
    expect(checked('if (t === 0) while (atomicLoad(flags[0]) === 0) {} syncWarp(ALL);').summary).toBe('deadlock');
  });

  test('masks that disagree are found whether or not they hang', () => {
    const body = 'syncWarp(t < 16 ? ALL : 0xffff0000);';
    expect(onBoth(body)).toEqual(['bad-mask', 'warning bad-mask']);
    expect(checked(body).text).toMatch(/different masks/);
    expect(checked('syncWarp(t < 16 ? ALL : 0xffff0001);').text).toMatch(/different masks/);
  });

  test('groups that are a round apart do not disagree', () => {
    const body = 'for (let i: u32 = 0; i < 2; i++) syncWarp(i === 1 ? ALL : u64(0xffff) << (t & 16));';
    for (let seed = 0; seed < 10; seed++) {
      expect(checked(body, { scheduler: hostileScheduler([seed, 3, 0, 6 + seed, 1]) }).summary).toBe('ok');
    }
  });
});

describe('a shuffle from an absent lane', () => {
  const after = (use) => `if (t >= 20) return; const v = shuffleDown(0xfffff, t, 4); ${use}`;

  test.each([
    'out[t] = v;',
    'if (v > 3) out[t] = 1;',
    'out[v] = 1;',
    'const copy = privateArray<u32>(2); copy[t & 1] = v; out[t] = copy[t & 1];',
    'const w = shuffle(0xfffff, v + 1, 19); if (t === 0) out[0] = w;',
    'out[t] = u32(ballot(0xfffff, v > 0));',
  ])('is an error in %j', (use) => {
    expect(onBoth(after(use))).toEqual(['bad-mask', 'bad-mask']);
  });

  test.each([
    '',
    'if (t < 16) out[t] = v;',
    'out[t] = t < 16 ? v : 0;',
    'out[t] = v * u32(t < 16);',
    'const w = shuffle(0xfffff, v + 1, 15); out[t] = w;',
    'out[t] = u32(ballot(0xfffff, v > 0)) & 0xffff;',
  ])('is discarded in %j', (use) => {
    expect(onBoth(after(use))).toEqual(['ok', 'ok']);
  });
});
