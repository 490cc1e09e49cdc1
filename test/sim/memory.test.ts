import { expect, test } from 'vitest';
import { runKernel } from '../support/machine.ts';

const helpers = `const left = sharedArray<u32>(32); const right = sharedArray<u32>(32); const table = constantArray<u32>([1, 2]);`;
const run = (body, options) => runKernel(`\n${body}`, { helpers, ...options });

test.each([
  ['out[1000 + t] = 1;', 'out-of-bounds', 'writes 4 bytes at out[1024], but out has 1,024 elements'],
  ['out[t] = flags[i32(t) - 1];', 'out-of-bounds', 'reads 4 bytes at flags[-1]'],
  ['out[100000000] = 1;', 'out-of-bounds', 'out[100000000]'],
  ['right[t] = 0; left[t + 1] = 1;', 'out-of-bounds', 'but left has'],
  ['left[t] = 0; right[i32(t) - 2] = 1;', 'out-of-bounds', 'but right has'],
  ['right[t] = 0; left[flags[0] + 131072] = 1;', 'out-of-bounds', 'left[131072], but left has'],
  ['left[t] = 0; right[i32(flags[0]) - 131072] = 1;', 'out-of-bounds', 'right[-131072], but right has'],
  ['out[flags[0] + 1073741824] = 1;', 'out-of-bounds', 'out[1073741824], but out has'],
  ['out[t] = flags[i32(t) - 1073741824];', 'out-of-bounds', 'flags[-1073741824], but flags has'],
  ['atomicAdd(out[flags[0] + 1073741824], 1);', 'out-of-bounds', 'but out has'],
  ['copyBytes(addressOf(out[flags[0] + 1073741824]), table, 4);', 'out-of-bounds', 'but out has'],
  [
    'const a = privateArray<u32>(4); const b = privateArray<u32>(4); b[t & 3] = 0; a[flags[0] + 131072] = 1;',
    'out-of-bounds',
    'but a has',
  ],
  [
    'const p = cast<Global<u64>>(flags); p[1] = cast<u64>(out); for (let i: u32 = 0; i < 2; i++) cast<Global<u32>>(p[1])[i << 30] = 1;',
    'out-of-bounds',
    'out[1073741824], but out has',
  ],
  ['const mine = privateArray<u32>(4); mine[t] = 1;', 'out-of-bounds', 'but mine has'],
  ['copyBytes(out, table, 12);', 'out-of-bounds', 'reads 12 bytes'],
  ['cast<Ptr<u32>>(u64(0))[t] = 1;', 'out-of-bounds', 'null pointer'],
  ['cast<Global<u32>>(cast<u64>(out) + 2)[t] = 1;', 'misaligned', 'byte 2 of out'],
  ['const p: Ptr<u32> = left; cast<Global<u32>>(p)[t] = 1;', 'address-space', 'points into shared memory'],
  ['const p: Ptr<u32> = out; cast<Shared<u32>>(p)[t] = 1;', 'address-space', 'cast from another address space'],
  ['const p: Ptr<u32> = table; p[0] = 1;', 'address-space', 'constant memory'],
  [
    `const p = native<Ptr<u32>>('heap.allocate', u64(4)); native<void>('heap.free', p); p[0] = 1;`,
    'out-of-bounds',
    'after it was freed',
  ],
  [
    `const p = native<Ptr<u32>>('heap.allocate', u64(4)); native<void>('heap.free', p); native<void>('heap.free', p);`,
    'out-of-bounds',
    'twice',
  ],
])('%s is %s', (body, verdict, words) => {
  const result = run(body);
  expect(result.verdict).toBe(verdict);
  expect(result.text).toContain(words);
  expect(result.lines[0]).toBe(2);
});

test.each([
  'const p = addressOf(out[i32(flags[0]) - 1]); p[t + 1] = 7;',
  'const far = addressOf(out[flags[0] + 1073741824]); far[i32(t) - 1073741824] = 7;',
  'cast<Global<u32>>(cast<u64>(flags) + (cast<u64>(out) - cast<u64>(flags)))[t] = 7;',
  'const p = t < 99 ? out : flags; p[t] = 7;',
])('a pointer may leave its buffer if no access does: %s', (body) => {
  const { verdict, out } = run(body);
  expect([verdict, out[31]]).toEqual(['ok', 7]);
});

test('lanes that are off may hold any address', () => {
  expect(run('if (t < 3) out[t * 500] = 7;').out[1000]).toBe(7);
});

test('one generic access reaches three spaces', () => {
  const { out, stats } = run(`const mine = privateArray<u32>([100]);
    left[t] = 200; flags[t] = 300;
    let p: Ptr<u32> = mine;
    if (t % 3 === 1) p = addressOf(left[t]);
    if (t % 3 === 2) p = addressOf(flags[t]);
    p[0] += t;
    out[t] = mine[0] + left[t] + flags[t];`);
  expect(out.slice(0, 32)).toEqual(Array.from({ length: 32 }, (_, t) => 600 + t));
  expect(stats.genericAccesses).toBe(2);
});

test('every lane loads before any lane stores', () => {
  const { out } = run('out[t] = t; out[t + 1] = out[t];', { device: 'p100' });
  expect(out.slice(0, 5)).toEqual([0, 0, 1, 2, 3]);
});

test('endless recursion overflows the stack', () => {
  const deep = 'function deep(n: u32): u32 { const next = n + 1; return deep(next) + 1; }';
  expect(run('out[t] = deep(0);', { helpers: deep }).text).toContain('stack overflows');
});
