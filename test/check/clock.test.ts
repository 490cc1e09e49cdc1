import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clockOf, join, knows } from '../../src/sim/index.ts';

const THREADS = 32;
const BASE = 2 ** 36;

const range = fc
  .record({ level: fc.integer({ min: 0, max: 5 }), thread: fc.nat(THREADS - 1), time: fc.integer({ min: 1, max: 6 }) })
  .map(({ level, thread, time }) => ({ start: (thread >> level) << level, size: 1 << level, time }));
const clockFrom = (ranges) =>
  ranges.map(({ start, size, time }) => clockOf(BASE + start, size, time)).reduce(join, undefined);

test('a join knows exactly what either side does', () => {
  fc.assert(
    fc.property(fc.array(range), fc.array(range), (left, right) => {
      const clock = join(clockFrom(left), clockFrom(right));
      for (let thread = -1; thread <= THREADS; thread++) {
        const covering = [...left, ...right].filter(({ start, size }) => thread >= start && thread < start + size);
        const time = Math.max(0, ...covering.map((one) => one.time));
        expect([knows(clock, BASE + thread, time), time === 0 || knows(clock, BASE + thread, time - 1)]).toEqual([
          false,
          true,
        ]);
      }
    }),
  );
});

test('joining what is already known makes no new clock', () => {
  const old = clockFrom([0, 5, 9].map((start) => ({ start, size: 1, time: 2 })));
  const grown = join(old, clockOf(BASE + 20, 4, 3));
  expect(join(old, grown)).toBe(grown);
  expect(join(grown, old)).toBe(grown);
});
