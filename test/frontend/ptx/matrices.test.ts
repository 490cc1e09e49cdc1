import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatResult, runScenario } from '../../../src/index.ts';
import { kernelModule, runModule, runSource } from '../../support/compiled.ts';
import { refusalOf } from '../../support/scenarios.ts';
import { describeWithClang } from '../../support/tools.ts';
import { CASES, readCase } from './support.ts';

/** How the SHA-256 of each form's results starts, on an H100 80GB HBM3 with nvcc 13.0 and driver 580. */
const RECORDED = [
  ...['21251f38', 'a137ec92', '4f11e110', '3b243485', '76628fa4', '3f125203', 'b39146a0', '72e4d441'],
  ...['92bd1b57', '103ef1c7', '4ffd0f63', '9de1840a', 'c4c5a01c', '522e1947', 'e6df1254'],
];

const RECORDED_WARPGROUPS = [
  ...['a8fd8b60', '13185998', 'd7ad6344', 'ee581e06', '29370bbf', '9944b8ae', '9d6500d2', '4635b365', '49dfa1cf'],
  ...['3cda186d', '393c45ff', '9951b963', '09ea8b08', 'a6d473ce', '353905f4', 'ac4dc874', '09afda0b', '8373119d'],
  ...['58dcd63a', '5fa52294', 'aa173925', 'c812d640', 'cf992d81', 'c50923b7', '4242c07d', 'bf88f6ed', 'ab9579d9'],
  ...['ac9563f1', 'eccd9b9d', '9c006264', 'd2a516d6', '4ecfd2a2', '7561e9a8', '44d22e32'],
];

const scenariosIn = (folder) =>
  readdirSync(join(CASES, '..', folder)).flatMap((name) => (name.endsWith('.yaml') ? `${folder}/${name}` : []));

async function expectRecordedResults(name) {
  const result = await runScenario(join(CASES, '..', name), { timing: false });
  expect(result.verdict, formatResult(result)).toBe('ok');
}

describeWithClang('tensor cores', () => {
  test.each([
    ['matrices.cu', RECORDED, 1024, { grid: 8, block: 32 }],
    ['warpgroups.cu', RECORDED_WARPGROUPS, 32768, { grid: 16, block: 128 }],
  ])('%s has the bits that an H100 gave', { timeout: 120_000 }, async (file, recorded, wordsInForm, shape) => {
    const options = { ...shape, words: recorded.length * wordsInForm, flags: [`-I${CASES}`] };
    const out = Uint32Array.from((await runSource('k.cu', readCase(file), options)).out);
    const digests = recorded.map((_, form) => {
      const results = out.subarray(form * wordsInForm, (form + 1) * wordsInForm);
      return createHash('sha256').update(results).digest('hex').slice(0, 8);
    });
    expect(digests).toEqual(recorded);
  });

  test.each(scenariosIn('hopper'))('%s', { timeout: 120_000 }, expectRecordedResults);
});

test.each(scenariosIn('triton'))('PTX from a JIT: %s', { timeout: 60_000 }, expectRecordedResults);

test.each([
  ['m16n16k16', 'row', 'col', 2, 2],
  ['m32n8k16', 'col', 'row', 4, 1],
  ['m8n32k16', 'col', 'col', 1, 4],
])('wmma multiplies bytes as %s, with A by %s and B by %s', (shape, layoutA, layoutB, countA, countB) => {
  const [m, n, k] = shape.match(/\d+/g).map(Number);
  const typeOf = (count) => (count === 1 ? 'i32' : `{${Array(count).fill('i32')}}`);
  const fragment = (name, count, call) => ({
    code: [
      `%${name} = call ${typeOf(count)} @llvm.nvvm.wmma.${shape}.${call}`,
      ...Array.from({ length: count }, (_, i) =>
        count === 1 ? `%${name}0 = freeze i32 %${name}` : `%${name}${i} = extractvalue ${typeOf(count)} %${name}, ${i}`,
      ),
    ].join('\n'),
    args: Array.from({ length: count }, (_, i) => `i32 %${name}${i}`),
  });
  const bytes = Array.from({ length: 512 }, (_, i) => ((i * i) % 23) - 11);
  const a = fragment('a', countA, `load.a.${layoutA}.s8.p0(ptr @bytes)`);
  const b = fragment('b', countB, `load.b.${layoutB}.s8.p0(ptr @bytes)`);
  const d = fragment('d', 8, `mma.${layoutA}.${layoutB}.s8(${[...a.args, ...b.args, ...Array(8).fill('i32 5')]})`);
  const store = `call void @llvm.nvvm.wmma.${shape}.store.d.row.stride.s32.p0(ptr %out, ${d.args}, i32 ${n})`;
  const data = `@bytes = global [512 x i8] [${bytes.map((byte) => `i8 ${byte}`)}], align 32`;
  const { out } = runModule(kernelModule([a.code, b.code, d.code, store].join('\n'), data), { block: 32, words: 256 });
  const element = (layout, rows, columns, i, j) => bytes[layout === 'row' ? i * columns + j : j * rows + i];
  const product = Array.from({ length: m * n }, (_, at) =>
    Array.from({ length: k }).reduce(
      (sum, _, i) => sum + element(layoutA, m, k, Math.floor(at / n), i) * element(layoutB, k, n, i, at % n),
      5,
    ),
  );
  expect([...out].map((word) => word | 0)).toEqual(product);
});

// An H100 faults on a factor in shared memory with rows of 40 bytes, and takes one in global memory with rows of 36.
test.each([
  ['a factor in shared memory', 24, 0, 'ok'],
  ['a factor in shared memory', 20, 0, 'misaligned'],
  ['a factor in shared memory', 24, 4, 'misaligned'],
  ['a factor in global memory', 18, 0, 'ok'],
  ['results by rows', 18, 0, 'ok'],
  ['results by rows', 17, 0, 'misaligned'],
  ['results by columns', 17, 0, 'ok'],
])('wmma moves %s with a stride of %i from byte %i: %s', (what, stride, offset, verdict) => {
  const base = what.includes('shared') ? 'addrspacecast (ptr addrspace(3) @tile to ptr)' : '%out';
  const layout = what.endsWith('columns') ? 'col' : 'row';
  const call = what.includes('factor')
    ? `{${Array(8).fill('<2 x half>')}} @llvm.nvvm.wmma.m16n16k16.load.a.row.stride.f16.p0(ptr %at`
    : `void @llvm.nvvm.wmma.m16n16k16.store.d.${layout}.stride.f32.p0(ptr %at, ${Array(8).fill('float 1.0')}`;
  const code = `%at = getelementptr i8, ptr ${base}, i32 ${offset}\ncall ${call}, i32 ${stride})`;
  const module = kernelModule(code, '@tile = addrspace(3) global [1024 x i8] undef, align 32');
  expect(runModule(module, { block: 32, words: 512 }).findings[0]?.kind ?? 'ok').toBe(verdict);
});

test.each([
  'tcgen05.ld.sync.aligned.16x64b.x1.b32 {%r}, [%r]',
  'tcgen05.mma.cta_group::1.kind::f16 [%r], %a, %b, %r, %p',
  'cvt.rn.satfinite.e2m1x2.f32 %r, %a, %b',
  'fma.rn.f32x2 %a, %a, %a, %a',
  'st.bulk.weak.shared::cta [%a], 64, 0',
])("Blackwell's %s is refused by name and line", async (text) => {
  const module = kernelModule(`\ncall void asm sideeffect "${text};", ""()`);
  expect(await refusalOf(() => runModule(module))).toBe(
    `2: the PTX instruction ${text.split(' ')[0]} is not supported: Blackwell's instructions are not simulated`,
  );
});
