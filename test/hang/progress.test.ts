import { expect, test } from 'vitest';
import { runKernel } from '../support/machine.ts';

const run = (body, options) => runKernel(body, { maxIdleSteps: 100_000, block: 1, ...options });
const MIX = 'x = (x ^ (x >> 7)) * 2654435761 + 1;';

test.each([
  ['a counted loop', `let x: u32 = 1; for (let i = 0; i < 2000000; i++) ${MIX} out[0] = x;`],
  [
    'a loop inside a loop',
    `let x: u32 = 1; for (let i = 0; i < 3; i++) for (let j = 1000000; j > 0; j--) ${MIX} out[0] = x;`,
  ],
  ['a loop whose bound is in memory', 'flags[0] = 1000000; for (let i: u32 = 0; i < flags[0]; i++) out[0] += 1;'],
])('%s goes on for many times the budget', (_, body) => {
  const { verdict, stats } = run(body);
  expect(verdict).toBe('ok');
  expect(stats.warpInstructions).toBeGreaterThan(4_000_000);
});

test.each([
  [
    'waits for a number that never comes',
    `let x: u32 = 1; let y: u32 = 1; while (x !== 0 || y !== 0) { ${MIX} y += x; }`,
  ],
  [
    'repeats a counted loop',
    `let x: u32 = 1; let y: u32 = 1; while (x !== 0 || y !== 0) for (let i = 0; i < 999; i++) { ${MIX} y += x; }`,
  ],
  ['counts to a bound that is out of reach', 'for (let i: u64 = 0; i < 0x7fffffffffff; i++) out[0] += 1;'],
])('a loop that %s is given up, with its line', (_, body) => {
  const { verdict, text, lines } = run(body);
  expect([verdict, lines]).toEqual(['inconclusive', [1]]);
  expect(text).toContain('no progress');
});

test('failed proofs change nothing: a run is the same with them and without', () => {
  const body = 'if (t < 16) { let n: u32 = 0; while (flags[0] === 0) n++; out[t] = n; } flags[0] = 1;';
  const unwatched = ({ machine, enqueue, request }) => {
    machine.supervisor = undefined;
    enqueue(request);
  };
  const [watched, plain] = [undefined, unwatched].map((drive) => runKernel(body, { drive }));
  expect([watched.verdict, watched.out, watched.stats]).toEqual(['ok', plain.out, plain.stats]);
});

test('a delay of two billion ticks takes a few thousand steps, and ends a little late', () => {
  const { out, stats } = runKernel(
    'const start = clock(); while (clock() - start < 2000000000) {} out[0] = u32((clock() - start) / 1000000);',
  );
  expect(stats.warpInstructions).toBeLessThan(10_000);
  expect(out[0]).toBeGreaterThanOrEqual(2000);
  expect(out[0]).toBeLessThan(2060);
});

test('a wait with a long time-out that is answered late is no deadlock', () => {
  const body = `const start = clock();
    if (blockIdx.x === 0) { while (atomicLoad(flags[0]) === 0 && clock() - start < 9000000000) {} out[0] = flags[0]; }
    else { for (let i = 0; i < 30000; i++) sleep(1); atomicStore(flags[0], 1); }`;
  const { verdict, out } = runKernel(body, { grid: 2, block: 1 });
  expect([verdict, out[0]]).toEqual(['ok', 1]);
});
