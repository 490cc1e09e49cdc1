import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Calendar } from '../../src/timing/replay/calendar.ts';

test('events come in order of their cycle, however far ahead they are added', () => {
  const delays = fc.array(fc.oneof(fc.nat(3), fc.nat(5000), fc.nat(1e9)), { minLength: 1 });
  fc.assert(
    fc.property(fc.array(delays, { minLength: 1 }), (lives) => {
      const calendar = new Calendar();
      for (const life of lives) calendar.add({ ready: life[0], rest: life.slice(1) });
      const seen = [];
      for (let item = calendar.peek(); item; item = calendar.peek()) {
        calendar.remove(item);
        expect(calendar.now).toBe(item.ready);
        seen.push(item.ready);
        if (item.rest.length === 0) continue;
        item.ready += item.rest.shift();
        calendar.add(item);
      }
      expect(seen).toEqual(seen.toSorted((a, b) => a - b));
      expect(seen).toHaveLength(lives.flat().length);
    }),
  );
});
