import { expect, test } from 'vitest';
import { checked } from './support.ts';

const HEAP = "const p = native<Global<u32>>('heap.allocate', u64(8));";
const PRIVATE = 'const p = privateArray<u32>(2);';

test.each([
  ['stored in a buffer', 'out[t] = s[t];'],
  ['computed with', 'out[t] = s[t] * 3 + 1;'],
  ['branched on', 'if (s[t] > 0) out[t] = 1;'],
  ['used as an index', 'out[t] = flags[s[t]];'],
  ['added to atomically', 'atomicAdd(s[0], 1);'],
  ['passed through other memory', `${PRIVATE} p[t & 1] = s[t]; s[64 + t] = p[t & 1]; out[t] = s[64 + t];`],
  [
    'stored after other stores',
    'const v = s[t]; for (let i: u32 = 0; i < 4; i++) s[64 + t] = i < 3 ? i : v; out[t] = s[64 + t];',
  ],
  ['kept by some lanes while others compute', 'let v = s[t]; if (t < 16) v = flags[t] * 3; out[t] = v;'],
  ['copied', `${PRIVATE} copyBytes(p, s, 8); out[t] = p[t & 1];`],
  ['in private memory', `${PRIVATE} p[0] = 1; out[t] = p[t & 1];`],
  ['on the heap', `${HEAP} p[0] = 1; out[t] = p[1];`],
  ['in a heap block that had another owner', `{ ${HEAP} p[0] = 1; native('heap.free', p); } ${HEAP} out[t] = p[0];`],
  ['a byte among written ones', 'const c = cast<Shared<u8>>(s); if (t !== 5) c[t] = 1; out[t] = c[t];'],
  ['in the upper half of a word', 'cast<Shared<u16>>(s)[2 * t] = 1; if (s[t] >> 16 !== 0) out[t] = 1;'],
])('an unwritten value is reported when %s', (_name, body) => {
  expect(checked(body).summary).toBe('uninitialized');
  expect(checked(body, { checks: 'basic' }).summary).toBe('ok');
});

test.each([
  ['never used', 's[64 + t] = s[t] + 1;'],
  ['used only where it was written', 'if (t < 8) s[t] = 1; const v = s[t]; if (t < 8) out[t] = v;'],
  [
    'overwritten while it is still held',
    'const v = s[t]; s[64 + t] = v; for (let i: u32 = 0; i < 4; i++) s[64 + t] = i; out[t] = s[64 + t]; s[t] = v;',
  ],
  ['masked off', 'cast<Shared<u16>>(s)[2 * t] = 1; out[t] = (s[t] & 0xffff) + 1;'],
  ['given its fields one by one', 's[t] = (s[t] & 0xfffffff0) | 5; if ((s[t] & 15) === 5) out[t] = 1;'],
  ['replaced by an exchange', 'atomicExchange(s[t], 1); out[t] = s[t];'],
])('and not when it is %s', (_name, body) => {
  expect(checked(body).summary).toBe('ok');
});

test('a local that one lane has written is undefined in the others alone', () => {
  const body = (reader) => `${PRIVATE} if (t === 7) p[0] = 1; const v = p[flags[0]]; if (t === ${reader}) out[t] = v;`;
  expect([6, 7].map((reader) => checked(body(reader)).summary)).toEqual(['uninitialized', 'ok']);
});

test('shared memory is unwritten again in each block', () => {
  const body = 'if (blockIdx.x < 30) s[t] = 1; out[blockIdx.x * 4 + t] = s[t];';
  expect(checked(body, { device: 'toy', grid: 31, block: 4 }).text).toMatch(/Lanes 0-3 of warp 0 in block 30 store/);
});

test('a value is followed through calls, and locals are unwritten again in each', () => {
  const helpers = `function twice(x: u32, depth: u32): u32 { return depth === 0 ? x : twice(x, depth - 1) * 2; }
    function local(set: boolean, depth: u32): u32 {
      if (depth > 0) return local(set, depth - 1); const p = privateArray<u32>(1); if (set) p[0] = 1; return p[0]; }`;
  expect(checked('out[t] = twice(s[t], 2);', { helpers }).summary).toBe('uninitialized');
  expect(checked('out[t] = local(true, 1);', { helpers }).summary).toBe('ok');
  expect(checked('out[t] = local(true, 1); out[t] = local(false, 1);', { helpers }).summary).toBe('uninitialized');
});

test('the report names the memory, the read and then the use, and comes before the fault that follows', () => {
  const { summary, text, lines } = checked('const i = s[t + 3];\nout[t] = flags[i - 1];');
  expect([summary, lines]).toEqual(['uninitialized, out-of-bounds', [1, 2]]);
  expect(text).toMatch(/s\[3\]/);
});

test('following a value changes no result', () => {
  const body = `let sum: u32 = 0; const v = s[t];
    for (let i: u32 = 0; i < t; i++) sum += i % 3 === 0 ? i * i : shuffle(activeMask(), i, t);
    s[t] = v; out[t] = sum;`;
  const [traced, plain] = ['all', 'basic'].map((checks) => checked(body, { checks }));
  expect([traced.summary, traced.out, traced.stats]).toEqual(['ok', plain.out, plain.stats]);
});

test('a use after free and a second free are found', () => {
  expect(checked(`${HEAP} native('heap.free', p); p[0] = 1;`).text).toMatch(/after it was freed/);
  expect(checked(`${HEAP} native('heap.free', p); native('heap.free', p);`).text).toMatch(/twice/);
});
