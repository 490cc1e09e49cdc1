import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deviceProgram, hostileScheduler, launch } from '../support/machine.ts';

const [BLOCKS, BLOCK, WARP] = [2, 64, 32];
const THREADS = [0, 1, 2, 32, 33, 64, 96];

const access = fc.record({
  threads: fc.uniqueArray(fc.constantFrom(...THREADS), { minLength: 1, maxLength: 3 }),
  word: fc.nat(1),
  writes: fc.oneof({ arbitrary: fc.constant(false), weight: 3 }, { arbitrary: fc.constant(true), weight: 1 }),
});
const statement = fc.oneof(access, fc.constantFrom('syncThreads()', 'syncWarp(0xffffffff)'));

function sourceOf(statements) {
  const lines = statements.map((one, i) => {
    if (typeof one === 'string') return `${one};`;
    const action = one.writes ? `out[${one.word}] = g + ${1000 * (i + 1)}` : `flags[g] += out[${one.word}]`;
    return `if (${one.threads.map((thread) => `g === ${thread}`).join(' || ')}) ${action};`;
  });
  return `export const k = kernel((out: Global<u32>, flags: Global<u32>) => {
    const g = blockIdx.x * ${BLOCK} + threadIdx.x; ${lines.join('\n')} });`;
}

/** Looks at every pair of accesses, and at what stands between them in the program. */
function hasRace(statements) {
  const accesses = statements.flatMap((one, at) => one.threads?.map((thread) => ({ ...one, thread, at })) ?? []);
  const share = (a, b, size) => Math.floor(a.thread / size) === Math.floor(b.thread / size);
  const isOrdered = (a, b) =>
    statements
      .slice(a.at, b.at)
      .some((between) => typeof between === 'string' && share(a, b, between === 'syncThreads()' ? BLOCK : WARP));
  return accesses.some((a, i) =>
    accesses
      .slice(i + 1)
      .some((b) => a.thread !== b.thread && a.word === b.word && (a.writes || b.writes) && !isOrdered(a, b)),
  );
}

test('with barriers and warp syncs alone, a race is found exactly when there is one, under any schedule', () => {
  const programs = fc.array(statement, { minLength: 2, maxLength: 7 });
  fc.assert(
    fc.property(programs, fc.array(fc.nat(99), { minLength: 5 }), (statements, numbers) => {
      const options = { grid: BLOCKS, block: BLOCK, checks: 'all', scheduler: hostileScheduler(numbers) };
      expect(launch(deviceProgram(sourceOf(statements)), options).verdict).toBe(hasRace(statements) ? 'race' : 'ok');
    }),
    { numRuns: 60 },
  );
});
