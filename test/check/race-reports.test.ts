import { describe, expect, test } from 'vitest';
import { checked } from './support.ts';

describe('the hint within a block', () => {
  const hintsOf = (body, options) =>
    checked(body, options)
      .findings.filter(({ kind }) => kind === 'race')
      .map(({ hint }) => hint);

  test('is a barrier if any two warps race, whichever pair came first', () => {
    const [hint] = hintsOf('out[t] = t;\nflags[t] = out[(t + 1) % 128];', { block: 128 });
    expect(hint).toMatch(/__syncthreads/);
  });

  test('is a barrier too for lanes whose line also races with another warp', () => {
    const body = 'out[t] = t;\nflags[t] = out[t ^ 1];\nflags[64 + t] = out[t ^ 32];';
    for (const device of ['h100', 'p100']) {
      expect(hintsOf(body, { block: 64, device })).toEqual([
        expect.stringMatching(/__syncthreads/),
        expect.stringMatching(/__syncthreads/),
      ]);
    }
  });

  test('is a warp sync if only the lanes of each warp race', () => {
    expect(hintsOf('out[t] = t;\nflags[t] = out[t ^ 1];', { block: 128 })).toEqual([
      expect.stringMatching(/__syncwarp/),
    ]);
  });

  test('is an atomic for a counter', () => {
    expect(hintsOf('if (t % 32 === 0) out[0] += 1;', { block: 128 })).toEqual([expect.stringMatching(/use an atomic/)]);
  });
});

test('the notes give the threads, the memory and the access as data', () => {
  const { finding } = checked('if (t === 1) out[3] = 1;\nif (t >= 38 && t < 40) flags[t] = out[3];', { block: 64 });
  const memory = { name: 'out', space: 'global', offset: 12, bytes: 4 };
  const threads = (warp, lanes) => ({
    agent: `r0.k0.b0.w${warp}`,
    rank: 0,
    kernel: 'k',
    launch: 0,
    block: 0,
    warp,
    lanes,
  });
  expect(finding.notes).toMatchObject([
    { threads: threads(1, [6, 7]), memory, access: 'read' },
    { threads: threads(0, [1]), memory, access: 'write' },
  ]);
});

test('races on the same lines in two variables are two findings', () => {
  const { findings } = checked('(blockIdx.x === 0 ? out : flags)[0] = t;', { grid: 2 });
  expect(findings.map(({ notes }) => notes[0].memory.name)).toEqual(['out', 'flags']);
});
