import fc from 'fast-check';
import { expect, test } from 'vitest';
import { verify } from '../../../src/isa/verify.ts';
import { InputError } from '../../../src/support/errors.ts';
import { mutationsOf } from '../../support/mutate.ts';
import { compile, kernelOf } from './support.ts';

function refusal(source) {
  try {
    verify(compile({ 'k.ts': source }));
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** § marks where the error must point. */
function expectRefusal(marked, message) {
  const error = refusal(marked.replace('§', ''));
  expect(error?.message).toContain(message);
  expect(error.location).toMatchObject({ file: 'k.ts', line: 1, column: marked.indexOf('§') + 1 });
  expect(error.hint).toBeTruthy();
}

test.each([
  ['const a = §new Array(3);', 'new expression is not part'],
  ['§try {} catch {}', 'try statement is not part'],
  ['var §a = 1;', 'var is not part'],
  ['§console.log(1);', 'console is not defined'],
  ['let wide: u64 = 1; §out[0] = wide;', 'expected i32 but found u64'],
  ['§out[0] = 1.5;', 'expected i32 but found the number 1.5'],
  ['const b: u8 = §256;', 'expected u8'],
  ['const m = §1 << laneId();', 'width of this shift'],
  ['const p = §out + 1;', 'expected a number'],
  ['const p: Shared<i32> = §out;', 'expected Shared<i32> but found Global<i32>'],
  ['const a = 1; §a = 2;', 'cannot be assigned'],
  ['let a = 1; §atomicAdd(a, 1);', 'needs a place in memory'],
  ['§fence("strong");', "does not take 'strong'"],
  ['§syncWarp(1, 2);', 'too many arguments'],
  ['if (§out[0] && true) {}', 'needs booleans'],
  ['let f = 1.5; out[0] = i32(§f & 1);', 'no and operation on f64'],
  ['let n = 0; outline(() => { §n++; });', 'n cannot be assigned here'],
  ['const f = (): void => §f(); f();', 'inlined into itself'],
  ['const f = (a: i32): void => {}; §f();', 'takes 1 argument, not 0'],
  ['const a = §sharedArray<i32>(out[0]);', 'constant length'],
  ['const f = (): i32 => { if (out[0] > 0) return 1; §}; f();', 'returns nothing'],
])('%s', (body, message) => expectRefusal(kernelOf(body), message));

test.each([
  ['§class A {}', 'class declaration is not part'],
  ['export const k = kernel((§n: number) => {});', 'n needs a sized type'],
  ['import { a } from §"fs"; export { a };', 'no module fs'],
  ['import { a } from §"./gone.ts"; export { a };', 'cannot import'],
  ['import { §sleeep } from "lanewise/device"; export { sleeep };', 'does not export sleeep'],
  ['export const §a = b; const b = a;', 'in terms of itself'],
  ['export const §a = laneId();', 'not a constant'],
  ['§interface A { a: A } export const v = globalVariable<A>();', 'contains itself'],
  ['const c = constantArray<i32>(1); export function f(): void { §c[0] = 1; }', 'cannot be written'],
])('%s', expectRefusal);

test('a syntax error has its line and column', () => {
  expect(refusal('\nconst a = ;').location).toEqual({ file: 'k.ts', line: 2, column: 11 });
});

test('damaged source compiles to a valid program or is refused, and never crashes the compiler', () => {
  const top = `interface Node { tag: u8; next: Ptr<Node> | null; words: FixedArray<u64, 2> }
    enum Kind { A = 2, B }
    const node = sharedVariable<Node>();
    let count: u32 = Kind.B;
    function each<T>(n: T, options: { readonly step?: i32 }, f: (i: T) => void): T { for (let i = 0; i < n; i += options.step ?? 1) f(i); return n; }
    function depth(p: Ptr<Node> | null): i32 { return p === null ? 0 : 1 + depth(p.next); }`;
  const body = `const pair = { a: 1, b: 2.5 }; const list = [1, "s"];
    each(4, {}, (i) => { node.words[i % 2] = ballot(activeMask(), i > pair.a && count !== 0) << 1; });
    for (const item of list) switch (sizeOf(item)) { case 4: atomicAdd(out[0], depth(addressOf(node)), "release"); break; default: pair.b *= -2; }`;
  expect(refusal(kernelOf(body, top))).toBeUndefined();
  const property = fc.property(mutationsOf(kernelOf(body, top)), (source) => {
    expect(refusal(source)?.message ?? '').not.toContain('bit widths');
  });
  fc.assert(property, { numRuns: Number(process.env.LANEWISE_TEST_RUNS ?? 300) });
});
