import { expect, test } from 'vitest';
import { parseProgram } from '../../src/isa/text/parse.ts';
import { stackOf } from '../../src/sim/engine/splits.ts';
import { launch } from '../support/machine.ts';

/** Loops, divergence, early returns, barriers, locals and recursion, all inside calls that are made many times. */
const PROGRAM = parseProgram(
  `simt 1
  function steps(%n: 32, %seen: 64) -> 32 {
    %count = mov.b32 0
  test:
    %isOne = le.u32 %n, 1
    branch %isOne, done, body
  body:
    %n = shr.u32 %n, 1
    %count = add.i32 %count, 1
    store.global.b32 [%seen], %count
    %isFive = eq.i32 %n, 5
    branch %isFive, early, test
  early:
    return 100
  done:
    return %count
  }
  function sum(%n: 32) -> 32 {
    local kept size 4 align 4
    %kept = local kept
    store.private.b32 [%kept], %n
    branch %n, deeper, base
  deeper:
    %less = sub.i32 %n, 1
    %rest = call sum(%less)
    %own = load.private.b32 [%kept]
    %total = add.i32 %rest, %own
    return %total
  base:
    return 0
  }
  function both(%n: 32, %seen: 64) -> 32 {
    %odd = and.i32 %n, 1
    %a = mov.b32 0
    branch %odd, count, join
  count:
    %a = call steps(%n, %seen)
  join:
    %few = and.i32 %n, 7
    %b = call sum(%few)
    %c = call sum(3)
    %ab = add.i32 %a, %b
    %all = add.i32 %ab, %c
    return %all
  }
  kernel k(%out: pointer, %flags: pointer) {
    %t = special tid.x
    %word = mul.i32 %t, 4
    %offset = cvt.i64.u32 %word
    %seen = add.i64 %flags, %offset
    %total = mov.b32 0
    %i = mov.b32 0
  loop:
    %spread = and.i32 %i, 1
    %shift = mul.i32 %t, %spread
    %n = add.i32 %shift, %i
    %n = add.i32 %n, %i
    %n = add.i32 %n, 1
    %part = call both(%n, %seen)
    %total = add.i32 %total, %part
    %i = add.i32 %i, 1
    %more = lt.u32 %i, 150
    branch %more, loop, end
  end:
    %slot = add.i64 %out, %offset
    store.global.b32 [%slot], %total
    exit
  }`,
  'calls.simt',
);

function expected(thread) {
  const steps = (n, count = 0) => (n <= 1 ? count : n >> 1 === 5 ? 100 : steps(n >> 1, count + 1));
  const sum = (n) => (n * (n + 1)) / 2;
  const parts = Array.from({ length: 150 }, (_, i) => thread * (i & 1) + 2 * i + 1);
  return parts.reduce((total, n) => total + (n & 1 ? steps(n) : 0) + sum(n & 7) + sum(3), 0);
}

/** @param extra `basicBlockStart` makes the simulator carry out every call. */
function trace(device, seed, extra) {
  const lines = [];
  const note = (what, position, lanes) => lines.push(`${what} ${stackOf(position).map(({ line }) => line)} ${lanes}`);
  const observer = {
    callEnter: (_, call, lanes) => note('call', { call, pc: 0 }, lanes.length),
    memoryAccess: (access) => note('access', access, access.lanes.length),
    batch(events) {
      while (events.nextAccess()) note('access', events, events.lanes.length);
    },
    turnEnd: (agent) => lines.push(agent.name),
  };
  const { out, stats } = launch(PROGRAM, {
    device,
    seed,
    block: 64,
    observers: extra ? [observer, extra] : [observer],
  });
  return { out: out.slice(0, 64), stats, text: lines.join('\n') };
}

test.each([
  ['h100', 0],
  ['h100', 1],
  ['mi250', 2],
])(
  'on %s with seed %i, calls in generated code give the results, turns, stacks and counts of the others',
  (device, seed) => {
    const inside = trace(device, seed);
    const outside = trace(device, seed, { basicBlockStart() {} });
    expect(inside.out).toEqual(Array.from({ length: 64 }, (_, thread) => expected(thread)));
    expect(inside.stats).toEqual(outside.stats);
    expect(inside.text === outside.text).toBe(true);
  },
);

const dangling = (rounds) => `simt 1
  function leak() -> 32 {
    local mine size 4 align 4
    %mine = local mine
    store.private.b32 [%mine], 1
    return %mine
  }
  kernel k(%out: pointer, %flags: pointer) {
    %i = mov.b32 0
  loop:
    %p = call leak()
    %i = add.i32 %i, 1
    %more = lt.u32 %i, ${rounds}
    branch %more, loop, use
  use:
    %v = load.private.b32 [%p]
    store.global.b32 [%out], %v
    exit
  }`;

test.each([1, 3])('a local is out of bounds once its call has returned, after %i calls', (rounds) => {
  const { verdict, text, lines } = launch(parseProgram(dangling(rounds), 'dangling.simt'));
  expect(verdict).toBe('out-of-bounds');
  expect(text).toContain('mine, a local variable of leak');
  expect(lines[0]).toBe(16);
});
