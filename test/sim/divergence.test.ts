import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FunctionBuilder } from '../../src/isa/builder.ts';
import { int32 } from '../../src/isa/operands.ts';
import { verify } from '../../src/isa/verify.ts';
import { DEVICES } from '../../src/sim/device/devices.ts';
import { hostileScheduler, launch, runKernel } from '../support/machine.ts';

// A function is any graph of nodes. Each stirs the lane's value, may call any function, and branches on a bit of the
// value. Fuel ends every loop and every recursion.
const node = fc.record({
  stir: fc.nat(),
  callee: fc.option(fc.nat(), { freq: 2 }),
  indirect: fc.boolean(),
  spill: fc.boolean(),
  bit: fc.nat(31),
  next: fc.tuple(fc.nat(), fc.nat()),
});
const functions = fc.array(fc.array(node, { minLength: 1, maxLength: 7 }), { minLength: 1, maxLength: 3 });
const FUEL = 9;

function alone(graphs, index, start, startFuel) {
  const nodes = graphs[index];
  let value = start;
  for (let at = 0, fuel = startFuel; at < nodes.length; ) {
    const { stir, callee, indirect, bit, next } = nodes[at];
    value = (Math.imul(value ^ (value >>> 13), 0x9e3779b1) + stir) >>> 0;
    if (--fuel <= 0) break;
    if (callee !== null) {
      const target = (callee + (indirect ? value & 1 : 0)) % graphs.length;
      value = (value ^ alone(graphs, target, value, fuel >> 1)) >>> 0;
    }
    at = next[(value >>> bit) & 1] % (nodes.length + 1);
  }
  return value;
}

const location = { file: 'random', line: 1 };
const header = { linkage: 'external', location };

function buildFunction(graphs, index) {
  const b = new FunctionBuilder(location);
  const [value, fuel] = [b.register(32), b.register(32)];
  const slot = b.local({ name: 'slot', size: 4, align: 4 });
  const blocks = [...graphs[index], 'return'].map(() => b.newBlock());
  b.terminate({ kind: 'jump', target: blocks[0] });
  graphs[index].forEach(({ stir, callee, indirect, spill, bit, next }, i) => {
    b.block = blocks[i];
    const mixed = b.compute('xor.i32', value, b.compute('shr.u32', value, int32(13)));
    b.move(value, b.compute('add.i32', b.compute('mul.i32', mixed, int32(0x9e3779b1)), int32(stir)));
    b.move(fuel, b.compute('sub.i32', fuel, int32(1)));
    const rest = b.newBlock();
    b.terminate({
      kind: 'branch',
      condition: b.compute('le.s32', fuel, int32(0)),
      ifTrue: blocks.at(-1),
      ifFalse: rest,
    });
    b.block = rest;
    if (callee !== null) {
      const names = [0, 1].map((step) => `f${(callee + step) % graphs.length}`);
      const [even, odd] = names.map((name) => {
        const dest = b.register(64);
        b.emit({ kind: 'symbol', dest, name });
        return dest;
      });
      const pointer = b.compute('select.b64', b.compute('and.i32', value, int32(1)), odd, even);
      const [address, result] = [b.register(32), b.register(32)];
      const place = { space: 'private', address, offset: 0, size: 4, align: 4 };
      b.emit({ kind: 'local', dest: address, index: slot });
      if (spill) b.emit({ kind: 'store', values: [value], ...place });
      const args = [value, b.compute('shr.u32', fuel, int32(1))];
      b.emit({ kind: 'call', callee: indirect ? pointer : names[0], dests: [result], args });
      if (spill) b.emit({ kind: 'load', dests: [value], ...place });
      b.move(value, b.compute('xor.i32', value, result));
    }
    const [ifFalse, ifTrue] = next.map((target) => blocks[target % blocks.length]);
    b.terminate({ kind: 'branch', condition: b.compute('and.i32', value, int32(1 << bit)), ifTrue, ifFalse });
  });
  b.block = blocks.at(-1);
  b.terminate({ kind: 'return', values: [value] });
  return b.finish({ ...header, name: `f${index}`, parameters: [value, fuel], results: [32] });
}

function buildProgram(graphs) {
  const b = new FunctionBuilder(location);
  const [out, result] = [b.register(64), b.register(32)];
  const thread = b.special('tid.x');
  b.emit({ kind: 'call', callee: 'f0', dests: [result], args: [thread, int32(FUEL)] });
  const address = b.compute('add.i64', out, b.compute('shl.i64', b.compute('cvt.i64.u32', thread), int32(2)));
  b.emit({ kind: 'store', space: 'global', address, offset: 0, size: 4, align: 4, values: [result] });
  b.terminate({ kind: 'exit' });
  const kernel = { parameters: [{ name: 'out', type: 'pointer', size: 8, align: 8 }] };
  const k = b.finish({ ...header, name: 'k', kernel, parameters: [out], results: [] });
  const program = { variables: [], functions: [k, ...graphs.map((_, index) => buildFunction(graphs, index))] };
  verify(program);
  return program;
}

describe.each(['lockstep', 'independent'])('under %s reconvergence', (reconvergence) => {
  test('random divergent programs give each lane the result that it would get alone, at every width', () => {
    const choices = fc.option(fc.array(fc.nat(), { minLength: 1, maxLength: 20 }), { freq: 2 });
    for (let lanes = 1; lanes <= 64; lanes++) {
      const property = fc.property(
        functions,
        fc.integer({ min: 1, max: 2 * lanes }),
        choices,
        (graphs, block, numbers) => {
          const device = { ...DEVICES.h100, lanes, reconvergence };
          const scheduler = numbers ? hostileScheduler(numbers) : undefined;
          const { verdict, out } = launch(buildProgram(graphs), { device, block, scheduler, words: block });
          expect(verdict).toBe('ok');
          expect(out).toEqual(out.map((_, thread) => alone(graphs, 0, thread, FUEL)));
        },
      );
      fc.assert(property, { numRuns: 4, seed: fc.readConfigureGlobal().seed + lanes });
    }
  });
});

const together = (body, options) =>
  runKernel(`${body}; out[t] = u32(popCount(activeMask()));`, options).out.slice(0, 32);
const all = (count) => Array(32).fill(count);

describe.each(['p100', 'h100'])('on %s, lanes rejoin', (device) => {
  test.each([
    ['after a branch', 'if (t % 2) atomicAdd(flags[0], 1); else flags[t + 1] = 1'],
    [
      'after a loop with uneven trip counts',
      'for (let i: u32 = 0; i < t % 4; i++) flags[t] += volatileLoad(flags[40])',
    ],
    ['after recursion to uneven depths', 'flags[t] = depth(t % 5)'],
  ])('%s', (_, body) => {
    const helpers = 'function depth(n: u32): u32 { if (n === 0) { return 0; } return depth(n - 1) + 1; }';
    expect(together(body, { device, helpers })).toEqual(all(32));
  });

  test('though some have left the kernel from inside the branch', () => {
    const counts = together('if (t < 16) { if (t < 4) return; flags[t] = 1; }', { device });
    expect(counts).toEqual(all(28).fill(0, 0, 4));
  });
});

describe('as an H100 was seen to do, lanes stay apart', () => {
  const lock = 'while (atomicCompareExchange(flags[0], 0, 1) !== 0) {} atomicExchange(flags[0], 0)';
  test.each([
    ['when one side of a branch sleeps', 'if (t % 2) sleep(100); else flags[t] = 1', 16],
    ['when they leave a loop that sleeps', 'for (let i: u32 = 0; i <= t % 4; i++) sleep(100)', 8],
    ['when each takes a lock', lock, 1],
  ])('%s, until they synchronise', (_, body, groupSize) => {
    expect(together(body)).toEqual(all(groupSize));
    expect(together(`${body}; syncWarp(0xffffffff)`)).toEqual(all(32));
  });
});

test('a scheduler decides which side goes first and which store wins', () => {
  const run = (body, answers) => {
    const scheduler = { ...hostileScheduler([0]), choose: (kind) => answers[kind] ?? 0 };
    return runKernel(body, { device: 'toy', block: 4, scheduler }).out[0];
  };
  const sides = 'if (t === 0) out[0] = 1; else out[0] = 2;';
  expect([run(sides, {}), run(sides, { side: 1 })]).toEqual([2, 1]);
  expect([0, 1, 3].map((winner) => run('out[0] = t;', { winner }))).toEqual([3, 2, 0]);
});
