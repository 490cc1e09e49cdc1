import { expect, test } from 'vitest';
import { prune } from '../../../src/isa/link.ts';
import { launch } from '../../support/machine.ts';
import { compile, kernelOf, run } from './support.ts';

const NODE = 'interface Node { tag: i8; next: Ptr<Node> | null; words: FixedArray<u16, 3>; value: i32 }';
const PAIR = 'interface Pair { readonly a: i32; b: i32 }';

test.each([
  [
    'literals keep 64 bits',
    'const m: u64 = 0xfedcba9876543211; out[0] = i32(m); out[1] = i32(m >> 60);',
    [0x76543211, 15],
  ],
  ['a literal adapts', 'let f: f32 = 1; out[0] = i32((f / 2 + 1 / 2 + 1.0 / 2) * 10);', [10]],
  [
    'a mask takes all 64 lanes',
    'let lane = 63; out[0] = popCount((u64(1) << lane) - 1); out[1] = popCount(~u64(0));',
    [63, 64],
  ],
  ['narrow variables wrap', 'let b: u8 = 250; b += 10; let s: i8 = 127; s++; out[0] = b; out[1] = s;', [4, -128]],
  [
    'floats convert',
    'let x = -2.75; out[0] = i32(x); out[1] = i32(Math.floor(x)); out[2] = u32(x); out[3] = i32(x % 2 * 4);',
    [-2, -3, 0, -3],
  ],
  [
    'bits are reinterpreted',
    'out[0] = bitCast<i32>(f32(1)); out[1] = compute<u32>("mulhi.u32", u32(-1), 4);',
    [0x3f800000, 3],
  ],
  ['operands are read in order', 'let i = 1; out[0] = i + i++ + i; out[i] = i = 7; out[1] = i;', [4, 7, 7]],
  ['a const is a copy', 'let i = 1; const j = i; i = 2; out[0] = j;', [1]],
  ['&& and || stop early', 'let n = 0; if (n > 0 && ++n > 0) n = 9; if (n === 0 || ++n > 0) n += 2; out[0] = n;', [2]],
  ['?: finds a common type', 'let big = u64(1) << 40; out[0] = i32((out[0] === 0 ? big : 1) >> 40);', [1]],
  [
    'loops break and continue',
    'for (let i = 0; ; i++) { if (i === 5) break; if (i % 2 === 0) continue; out[0] += i; } do out[1]++; while (false);',
    [4, 1],
  ],
  [
    'a switch falls through',
    'for (let i = 0; i < 4; i++) switch (i) { case 0: out[i] += 1; default: out[i] += 10; break; case 2: continue; case 3: out[i] = 3; }',
    [11, 10, 0, 3],
  ],
  [
    'private arrays are indexed',
    'const a = privateArray<i16>([3, -4, 5]); for (let i = 0; i < a.length; i++) out[i] = a[2 - i];',
    [5, -4, 3],
  ],
  [
    'pointers move and change space',
    'const s = sharedArray<i32>(4); const p: Ptr<i32> = addressOf(s[3]); p[-1] = 6; out[0] = cast<Shared<i32>>(p)[-1]; out[1] = i32(isShared(p));',
    [6, 1],
  ],
  [
    'strings are UTF-8',
    'const s = cString("aé"); for (let i = 0; i < 4; i++) out[i] = s[i]; out[4] = "aé".length;',
    [97, 0xc3, 0xa9, 0, 3],
  ],
  [
    'atomics follow the type',
    'out[0] = -1; atomicMin(out[0], 1); atomicMin(cast<Global<u32>>(out)[0], 5); out[1] = atomicCompareExchange(out[0], 5, 8, "acq_rel", "block");',
    [8, 5],
  ],
  [
    'bytes are copied and filled',
    'fillBytes(out, 1, 6); copyBytes(addressOf(out[2]), addressOf(out[1]), 4);',
    [0x01010101, 0x101, 0x101],
  ],
  ['only the target’s branch is compiled', 'if (TARGET === "amdgcn") missing(); else out[0] = 1;', [1]],
])('%s', (_, body, expected) => {
  expect(run(body, expected.length)).toEqual(expected);
});

test.each([
  [
    'structs have C’s layout',
    NODE,
    'const n = cast<Global<Node>>(out); const at = (p: Ptr<void>): i32 => i32(cast<u64>(p) - cast<u64>(out)); out[0] = at(addressOf(n.next)); out[1] = at(addressOf(n.words[1])); out[2] = at(addressOf(n[1].value)); out[3] = sizeOf<Node>();',
    [8, 18, 56, 32],
  ],
  [
    'a struct is named by reference and assigned by copy',
    `${NODE} const nodes = globalArray<Node>(2);`,
    'const first = nodes[0]; first.tag = -3; first.next = addressOf(nodes[1]); nodes[1] = first; first.tag = 1; out[0] = first.next.tag; out[1] = nodes[0].tag;',
    [-3, 1],
  ],
  [
    'an object is passed by reference',
    `${PAIR} function bump(p: Pair): void { p.b += p.a; }`,
    'const p: Pair = { a: 2, b: 1 }; const alias = p; bump(p); bump(alias); out[0] = p.b;',
    [5],
  ],
  [
    'one function serves registers and memory',
    `${PAIR} function bump(p: Pair): void { p.b += p.a; }`,
    'const pairs = cast<Global<Pair>>(out); pairs[0] = { a: 2, b: 1 }; bump(pairs[0]);',
    [2, 3],
  ],
  [
    'objects are returned along several paths',
    `${PAIR} function pick(n: i32): Pair { if (n > 0) return { a: 1, b: n }; return { a: 2, b: -n }; }`,
    'const { a, b } = pick(out[0] - 4); out[0] = a; out[1] = b;',
    [2, 4],
  ],
  [
    'a callback assigns around it, and its return leaves only it',
    'function each(n: i32, f: (i: i32) => void): void { for (let i = 0; i < n; i++) f(i); }',
    'let sum = 0; each(3, (i) => each(i + 1, (j) => { if (j === 1) return; sum += j + 1; })); out[0] = sum;',
    [6],
  ],
  [
    'a parameter is the callee’s own',
    'function down<T>(n: T): T { while (n > 0) n--; return n; }',
    'let n = 3; out[0] = down(n); out[1] = n;',
    [0, 3],
  ],
  [
    'functions recurse',
    'const fib = (n: i32): i32 => (n < 2 ? n : fib(n - 1) + fib(n - 2));',
    'out[0] = fib(10);',
    [55],
  ],
  [
    'function pointers come from tables',
    'function neg(x: i8): i8 { return i8(-x); } const twice = <T>(x: T): T => cast<T>(x * 2); const table = constantArray<(x: i8) => i8>([neg, twice<i8>]);',
    'for (let i = 0; i < 2; i++) out[i] = table[i](100);',
    [-100, -56],
  ],
  [
    'variables have initial values',
    'enum Kind { A = 4, B } let count: i32 = Kind.B; const c = constantVariable<{ name: CString; x: f32 }>({ name: "hi", x: 2 });',
    'out[0] = ++count; out[1] = c.name[1]; out[2] = i32(c.x);',
    [6, 105, 2],
  ],
  [
    'lists are unrolled',
    'function bytes(...args: unknown[]): i32 { let n = 0; for (const a of args) n += typeName(a) === "pointer" ? 100 : sizeOf(a); return n; }',
    'out[0] = bytes(u8(1), "s", ...[2.5, 3]);',
    [113],
  ],
  [
    'what is left out has a default',
    'function f(o: { readonly n?: i32 }, m: i32 = 5): i32 { return (o.n ?? 30) + m; }',
    'out[0] = f({}); out[1] = f({ ...{ n: 1 } }, 2);',
    [35, 3],
  ],
  [
    'an outlined callback sees copies',
    '',
    'let n = 3; const wide = u64(out[0] + 5); const { entry, words } = outline(() => { const inner = outline(() => { out[0] = n * i32(wide); }); inner.entry(inner.words); }); n = 9; entry(words);',
    [15],
  ],
  [
    'words become arguments',
    'function f(out: Global<i32>, a: u64, b: u64): void { out[0] = i32(a - b); }',
    'callWithWords(cast<Ptr<void>>(f), privateArray<u64>([9, 2, 1]), 2 + out[0], out);',
    [7],
  ],
])('%s', (_, top, body, expected) => {
  expect(run(body, expected.length, top)).toEqual(expected);
});

test.each(['toy', 'h100', 'mi250'])('lanes are together again after each choice on %s', (device) => {
  const top = 'function odd(t: u32, f: () => void): boolean { if (t % 2 === 0) return false; f(); return true; }';
  const body = `const t = threadIdx.x;
    if (t > 0 && odd(t, () => out[8 + t]++)) out[t] = 1; else out[t] = 10 * popCount(activeMask());
    out[t] += 100 * reduceAdd(activeMask(), 1) + 1000 * shuffleXor(15, t, 1) + 10000 * syncThreadsCount(t < 3);`;
  expect(run(body, 4, top, { device, block: 4 })).toEqual([31420, 30401, 33420, 32401]);
});

test('a failed assertion traps with its message and line', () => {
  const program = compile({ 'k.ts': kernelOf('\nassert(out[0] === 0);\nassert(out[0] > 0, "empty");') });
  const { verdict, text, lines } = launch(prune(program, ['k']));
  expect([verdict, lines]).toEqual(['trap', [3]]);
  expect(text).toContain('empty');
});
