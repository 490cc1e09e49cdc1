import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseProgram } from '../../src/isa/text/parse.ts';
import { DEVICES } from '../../src/sim/index.ts';
import { launch, runKernel } from '../support/machine.ts';

const width = fc.constantFrom(0, 1, 2, 8, 16, 32, 64);
const operand = fc.oneof(fc.constantFrom('%lane', '%value', '%small', -1), fc.nat(70));
const shuffle = fc
  .tuple(fc.constantFrom('index', 'up', 'down', 'xor'), operand, width)
  .map(([kind, by, within]) => `%value = lanes.shuffle.${kind} %mask, %value, ${by}, ${within}`);
const wideShuffle = fc.tuple(fc.constantFrom('index', 'up', 'down', 'xor'), operand, width).map(
  ([kind, by, within]) => `%wide:64 = cvt.i64.u32 %value
      %wide = mul.i64 %wide, 0x9e3779b97f4a7c15
      %wide = lanes.shuffle.${kind} %mask, %wide, ${by}, ${within}
      %wide = mulhi.u64 %wide, 0x9e3779b97f4a7c15
      %value = cvt.i32.i64 %wide`,
);
const vote = fc
  .tuple(fc.constantFrom('any', 'all', 'ballot'), fc.constantFrom('%bit', '%small', '%zero', '%value'))
  .map(([kind, of]) =>
    kind === 'ballot'
      ? `%wide:64 = lanes.ballot %mask, ${of}\n%wide = mulhi.u64 %wide, 0x9e3779b97f4a7c15\n%value = cvt.i32.i64 %wide`
      : `%value = lanes.${kind} %mask, ${of}`,
  );
const mask = fc.oneof(fc.constant(2n ** 64n - 1n), fc.bigInt(1n, 2n ** 64n - 1n));

const kernel = (operation, lanes) => `simt 1
  kernel k(%out: pointer, %flags: pointer) {
    %lane = special tid.x
    %mask:64 = mov.b64 ${lanes}
    %value = mul.i32 %lane, 0x9e3779b1
    %value = add.i32 %value, 12345
    %small = shr.u32 %value, 28
    %bit = and.i32 %small, 4
    %zero = shr.u32 %lane, 9
    %own:64 = shr.u64 %mask, %lane
    %chosen = cvt.i32.i64 %own
    %chosen = and.i32 %chosen, 1
    branch %chosen, work, write
  work:
    ${operation}
  write:
    %offset = mul.i32 %lane, 4
    %slot:64 = cvt.i64.u32 %offset
    %slot = add.i64 %out, %slot
    store.global.b32 [%slot], %value
    exit
  }`;

// An observer of the results makes the simulator work them out itself.
test('generated code shuffles and votes as the simulator does', () => {
  fc.assert(
    fc.property(fc.oneof(shuffle, wideShuffle, vote), mask, fc.constantFrom(32, 64), (operation, bits, lanes) => {
      const program = parseProgram(kernel(operation, BigInt.asUintN(lanes, bits)), 'exchange.simt');
      const options = { device: { ...DEVICES.h100, lanes }, block: lanes, words: lanes };
      const slow = launch(program, { ...options, observers: [{ laneOperationEnd() {} }] });
      expect(slow.verdict).toBe('ok');
      expect(launch(program, options).out).toEqual(slow.out);
    }),
    { numRuns: 120, seed: 1 },
  );
});

const inTiles = (body) => runKernel(`const tile: u64 = cast<u64>(255) << (t & 24); ${body}`, { words: 32, checks: {} });

test('each tile of a warp shuffles and votes by itself', () => {
  const { verdict, out, flags } = inTiles(
    'out[t] = shuffleDown(tile, t, 3, 8); flags[t] = cast<u32>(ballot(tile, t % 3 === 0));',
  );
  expect(verdict).toBe('ok');
  expect(out).toEqual(out.map((_, t) => (t % 8 < 5 ? t + 3 : t)));
  expect(flags).toEqual(flags.map((_, t) => (0x49249249 & (255 << (t & 24))) >>> 0));
});

test("what a tile reads from another tile's lane is undefined", () => {
  expect(inTiles('out[t] = shuffleDown(tile, t, 3);').verdict).toBe('bad-mask');
});

test('a tile waits for a lane of its own that comes late', () => {
  const { verdict, out } = inTiles('if (t === 9) sleep(100); out[t] = shuffle(tile, t, 1, 8);');
  expect(verdict).toBe('ok');
  expect(out).toEqual(out.map((_, t) => (t & 24) + 1));
});
