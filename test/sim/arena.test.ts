import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UndefinedMemory } from '../../src/check/undefined/memory.ts';
import { Arena } from '../../src/sim/index.ts';

const MIB = 2 ** 20;

test('large pieces are joined and cut again, and come back zeroed', () => {
  const arena = new Arena(false, 4096, 0);
  const [a, b, c] = [2, 3, 2].map((size) => arena.allocate(size * MIB));
  arena.u8.fill(7, a, c + 2 * MIB);
  arena.release(b, 3 * MIB);
  arena.release(a, 2 * MIB);
  expect([arena.allocate(4 * MIB), arena.allocate(MIB)]).toEqual([a, a + 4 * MIB]);
  expect(arena.u8.indexOf(7, a)).toBe(c);
  arena.release(c, 2 * MIB);
  expect(arena.allocate(8 * MIB)).toBe(c);
  expect(arena.u8.indexOf(7, a)).toBe(-1);
});

test('watchpoints stay on their lines as the arena grows', () => {
  const arena = new Arena(false, 4096, 0);
  const line = arena.allocate(256) >> 7;
  arena.watchpoints[line] = arena.exemptions[line] = 1;
  const start = arena.allocate(8 * MIB);
  expect([arena.watchpoints.indexOf(1), arena.exemptions.indexOf(1)]).toEqual([line, line]);
  expect(arena.u8.subarray(start, start + 8 * MIB).indexOf(1)).toBe(-1);
});

test('the shadow of undefined memory agrees with one that has a byte for each byte', () => {
  const SIZE = 700;
  const place = fc.oneof(
    fc.nat(SIZE / 2),
    fc.nat(SIZE >> 3).map((word) => 4 * word),
    fc.constantFrom(0, 128, 256),
  );
  const change = fc.tuple(fc.constantFrom('define', 'undefine', 'setByte', 'copy'), place, place, place);
  const agrees = (changes) => {
    const watchpoints = new Uint8Array(8);
    const exemptions = new Int32Array(8);
    const isWatched = (at) => watchpoints[at >> 7] !== 0 && ((exemptions[at >> 7] >> (at >> 2)) & 1) === 0;
    const memory = new UndefinedMemory({ watchpoints, exemptions });
    const plain = new Uint8Array(SIZE);
    for (const [kind, at, bytes, source] of changes) {
      if (kind === 'copy') memory.copy(at, source, bytes);
      else memory[kind](at, kind === 'setByte' ? bytes & 0xff : bytes);
      if (kind === 'copy') plain.copyWithin(at, source, source + bytes);
      else if (kind === 'setByte') plain[at] = bytes;
      else plain.fill(kind === 'define' ? 0 : 0xff, at, at + bytes);
      if (memory.isDefined(source, bytes) !== plain.subarray(source, source + bytes).every((bits) => bits === 0))
        return false;
    }
    return plain.every((bits, at) => memory.bitsAt(at) === bits && (bits === 0 || isWatched(at)));
  };
  fc.assert(fc.property(fc.array(change, { maxLength: 12 }), agrees), { seed: 1, numRuns: 400 });
});

test('a saved range of undefined bits can be put in several places, which then change apart', () => {
  const memory = new UndefinedMemory({ watchpoints: new Uint8Array(4), exemptions: new Int32Array(4) });
  memory.setByte(5, 0x0f, undefined);
  const restore = memory.save(0, 128);
  restore(128);
  memory.setByte(128 + 5, 0xf0, undefined);
  restore(256);
  expect([5, 128 + 5, 256 + 5].map((at) => memory.bitsAt(at))).toEqual([0x0f, 0xf0, 0x0f]);
});
