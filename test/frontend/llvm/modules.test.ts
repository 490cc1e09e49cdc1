import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseLlvm } from '../../../src/frontend/llvm/index.ts';
import { link, prune } from '../../../src/isa/link.ts';
import { InputError } from '../../../src/support/errors.ts';
import { kernelModule, runModule } from '../../support/compiled.ts';
import { launch } from '../../support/machine.ts';
import { mutationsOf } from '../../support/mutate.ts';
import { refusalOf } from '../../support/scenarios.ts';

const SAMPLE = readFileSync(new URL('sample.ll', import.meta.url), 'utf8');
const kernelOf = (text) => parseLlvm(text, 'k.ll').functions.find(({ name }) => name === 'k');
const instructionsIn = (body, rest) =>
  kernelOf(kernelModule(body, rest)).blocks.flatMap(({ instructions }) => instructions);
const floatBits = (...values) => [...new Uint32Array(Float32Array.from(values).buffer)];

describe('a module with most of the grammar', () => {
  test('runs', () => {
    const { verdict, out, flags } = runModule(SAMPLE);
    expect([verdict, ...out.slice(0, 4), flags[0]]).toEqual(['ok', 2, 0x0a01, 1, 2, 119]);
  });

  test('keeps its names, bounds and inlined lines', () => {
    const kernel = kernelOf(SAMPLE);
    expect(kernel.kernel.maxThreads).toBe(64);
    expect([...kernel.registerNames.values()]).toContain('count');
    expect(parseLlvm(SAMPLE, 'k.ll').variables.find(({ name }) => name === 'tile')).toMatchObject({
      sourceName: 'rows',
      element: 'f32',
    });
    expect(kernel.blocks[0].instructions.find(({ kind }) => kind === 'call').location).toEqual({
      ...{ file: '/usr/include/helper.h', line: 3, column: 7, function: 'helper', library: true },
      inlinedAt: { file: '/home/user/sample.cu', line: 11, column: 3, function: 'k' },
    });
  });

  test('truncated or mutated, it runs or is refused as bad input', () => {
    const property = fc.property(mutationsOf(SAMPLE), (text) => {
      try {
        runModule(text, { maxSteps: 200, words: 8 });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    });
    fc.assert(property, { numRuns: Number(process.env.LANEWISE_TEST_RUNS ?? 600) });
  });
});

describe('refusals name the construct and its line', () => {
  test.each([
    ['\n%x = call i32 @llvm.unknown(i32 0)', '2: the intrinsic llvm.unknown is not supported'],
    ['\ncall void @llvm.nvvm.pm.event.mask(i16 0)', '2: the PTX instruction pm.event.mask is not supported'],
    [
      '\n\ncall void asm "tcgen05.fence;", ""()',
      "3: the PTX instruction tcgen05.fence is not supported: Blackwell's instructions are not simulated",
    ],
    ['%x = load fp128, ptr %out\n%y = fadd fp128 %x, %x', '2: arithmetic on fp128 is not supported'],
    [
      '%n = load i32, ptr %out\n%a = alloca i8, i32 %n',
      '2: an array whose length is not a constant (dynamic `alloca`) is not supported',
    ],
    ['\n%x = frobnicate i32 1', '2: the instruction `frobnicate` is not supported'],
    ['\n%x = add i32 %y, 1', '2: malformed IR: %y is not defined before this use'],
    ['\n%x = add float 1.0, 2.0', '2: malformed IR: `add` needs integers'],
    ['\n%x = load i32, i64 0', '2: malformed IR: `load` needs a pointer first'],
    ['\n%x = bitcast i64 0 to <3 x i16>', '2: malformed IR: `bitcast` needs types of one size'],
    ['\n%x = add i64 %out, 1', '2: malformed IR: %out has another type'],
    ['\n%x = load i32, i32* %out', '2: typed pointers are not supported: this IR predates LLVM 15'],
    ['\n%x = add i32 1 2', "2: expected ',' but found '2'"],
  ])('%j', async (body, refusal) => {
    expect(await refusalOf(() => runModule(kernelModule(body)))).toBe(refusal);
  });

  test('but only if the kernel can reach it', () => {
    const unused = 'define void @f() {\n call void @llvm.unknown()\n ret void\n}\n@g = addrspace(7) global i32 1';
    expect(runModule(kernelModule('store i32 5, ptr %out', unused)).out[0]).toBe(5);
  });
});

test('modules link', () => {
  const main = kernelModule(
    '%x = call i32 @f()\n%y = load i32, ptr @own\n%z = add i32 %x, %y\nstore i32 %z, ptr %out',
    '@own = internal global i32 1',
  );
  const other = '@own = internal global i32 20\ndefine i32 @f() {\n%x = load i32, ptr @own\nret i32 %x\n}';
  expect(launch(prune(link([parseLlvm(main, 'a.ll'), parseLlvm(other, 'b.ll')]), ['k']), { block: 1 }).out[0]).toBe(21);
});

describe('memory', () => {
  test('a vector at a constant offset is one access, in the space that it is really in', () => {
    const body =
      '%p = getelementptr <4 x i32>, ptr addrspacecast (ptr addrspace(3) @s to ptr), i64 2\n%v = load <4 x i32>, ptr %p, align 16\nstore <4 x i32> %v, ptr %out, align 4';
    expect(instructionsIn(body, '@s = addrspace(3) global [16 x i32] undef')).toMatchObject([
      { kind: 'symbol' },
      { kind: 'load', space: 'shared', offset: 32, size: 4, align: 16, dests: { length: 4 } },
      { kind: 'store', space: 'global', align: 4 },
    ]);
  });

  test('a variable becomes a register unless it escapes or may be read unset', () => {
    const body = `%set = alloca i32
      %maybe = alloca i32
      %escapes = alloca i32
      %c = load i1, ptr %flags
      store i32 1, ptr %set
      store ptr %escapes, ptr %out
      br i1 %c, label %then, label %join
    then:
      store i32 2, ptr %maybe
      store i32 2, ptr %set
      br label %join
    join:
      %a = load i32, ptr %set
      %b = load i32, ptr %maybe
      store i32 %a, ptr %out`;
    const kernel = kernelOf(kernelModule(body));
    expect(kernel.locals.map(({ name }) => name)).toEqual(['maybe', 'escapes']);
    expect([...kernel.registerNames.values()]).toContain('set');
  });

  test.each([
    [16, 'ok'],
    [8, 'misaligned'],
  ])('an access that claims an alignment of 32 at byte %i is %s', (offset, verdict) => {
    const body = `%p = getelementptr i8, ptr %out, i64 ${offset}\n%x = load i32, ptr %p, align 32`;
    expect(runModule(kernelModule(body)).verdict).toBe(verdict);
  });

  test('a counted loop needs no moves', () => {
    const body =
      'entry: br label %l\nl: %i = phi i32 [0, %entry], [%n, %l]\n%n = add i32 %i, 1\n%c = icmp ult i32 %n, 9\nbr i1 %c, label %l, label %e\ne:';
    expect(kernelOf(kernelModule(body)).blocks[1].instructions.map(({ opcode }) => opcode)).toEqual([
      'add.i32',
      'lt.u32',
    ]);
  });

  test('a phi keeps its value for the code after its loop', () => {
    const body =
      'entry: br label %l\nl: %i = phi i32 [0, %entry], [%n, %l]\n%n = add i32 %i, 1\n%c = icmp ult i32 %n, 9\nbr i1 %c, label %l, label %e\ne: store i32 %i, ptr %out';
    expect(runModule(kernelModule(body)).out[0]).toBe(8);
  });

  test('atomics keep their scope and ordering', () => {
    const body = `%a = atomicrmw umax ptr %out, i32 1 syncscope("wavefront-one-as") release
      %b = cmpxchg ptr %out, i32 1, i32 2 syncscope("agent") release acquire
      %c = load atomic i32, ptr %out acquire, align 4
      fence syncscope("workgroup") seq_cst`;
    expect(instructionsIn(body).map(({ atomic }) => `${atomic.ordering} ${atomic.scope}`)).toEqual([
      'release warp',
      'acq_rel device',
      'acquire system',
      'seq_cst block',
    ]);
  });

  test('an atomic that the ISA lacks loses no update', () => {
    const { out } = runModule(
      kernelModule('%a = atomicrmw fadd ptr %out, <2 x half> <half 0xH3C00, half 0xH4000> monotonic'),
      { block: 64 },
    );
    expect(out[0].toString(16)).toBe('58005400');
  });
});

describe('floats', () => {
  test('a product is fused only where both operations allow it', () => {
    const result = (first, second) =>
      runModule(
        kernelModule(
          `%p = fmul ${first} float 4097.0, 4097.0\n%d = fsub ${second} float 16785408.0, %p\nstore float %d, ptr %out`,
        ),
      ).out[0];
    expect([result('contract', 'contract'), result('', 'contract'), result('contract', '')]).toEqual(
      floatBits(-1, 0, 0),
    );
  });

  test.each([
    ['i1', 'fcmp ueq float 0x7FF8000000000000, 1.0', 1],
    ['i1', 'fcmp one float 0x7FF8000000000000, 1.0', 0],
    ['i1', 'fcmp ord double 2.0, 1.0', 1],
    ['i1', 'call i1 @llvm.is.fpclass.f32(float 0xB6A0000000000000, i32 16)', 1],
    ['i1', 'call i1 @llvm.is.fpclass.f64(double -0.0, i32 991)', 0],
    ['i8', 'call i8 @llvm.fptosi.sat.i8.f32(float -300.0)', 0x80],
    ['i128', 'fptosi double -3.0 to i128', 2 ** 32 - 3],
    ['half', 'fadd half 0xH6800, 0xH3C00', 0x6800],
    ['bfloat', 'fptrunc float 259.0 to bfloat', 0x4382],
    ['float', 'call float @llvm.minimum.f32(float 0.0, float -0.0)', ...floatBits(-0)],
    ['float', 'call float @llvm.powi.f32.i32(float 2.0, i32 -2)', ...floatBits(0.25)],
    [
      'float',
      'call float @llvm.vector.reduce.fadd.v2f32(float 1.0, <2 x float> <float 2.0, float 4.0>)',
      ...floatBits(7),
    ],
    ['float', 'call float @__ocml_nextafter_f32(float 1.0, float 0.0)', 0x3f7fffff],
    ['float', 'call float @__nv_sinpif(float 1001.0)', ...floatBits(0)],
    ['float', 'call float @frexpf(float 24.0, ptr %flags)', ...floatBits(0.75)],
    ['float', 'call float @llvm.nvvm.add.rp.ftz.f(float 1.0, float 0x36A0000000000000)', ...floatBits(1)],
  ])('%s: %s', (type, operation, bits) => {
    expect(runModule(kernelModule(`%x = ${operation}\nstore ${type} %x, ptr %out`)).out[0]).toBe(bits);
  });
});

test.each([
  ['idx', 5, 0x181f, (lane) => (lane & 24) + 5],
  ['up', 3, 0x1800, (lane) => ((lane & 7) < 3 ? lane : lane - 3)],
  ['down', 3, 0x181f, (lane) => ((lane & 7) > 4 ? lane : lane + 3)],
  ['bfly', 8, 0x181f, (lane) => lane & 23],
])('shfl.sync.%s is the same whether or not its control is a constant', (mode, distance, control, source) => {
  for (const operand of [control, '%control']) {
    const body = `%lane = call i32 asm "mov.u32 $0, %laneid;", "=r"()
      %zero = load i32, ptr %flags
      %control = add i32 %zero, ${control}
      %x = call i32 @llvm.nvvm.shfl.sync.${mode}.i32(i32 -1, i32 %lane, i32 ${distance}, i32 ${operand})
      %at = getelementptr i32, ptr %out, i32 %lane
      store i32 %x, ptr %at`;
    expect(runModule(kernelModule(body), { block: 32, words: 32 }).out).toEqual(
      Array.from({ length: 32 }, (_, lane) => source(lane)),
    );
  }
});

test('a long switch finds each case', () => {
  const cases = [-7, 0, 1, 2, 5, 8, 9, 13, 20];
  const body = `entry: %lane = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
    %x = sub i32 %lane, 8
    switch i32 %x, label %end [ ${cases.map((value, i) => `i32 ${value}, label %c${i}`).join('\n')} ]
    ${cases.map((_, i) => `c${i}: br label %end`).join('\n')}
    end: %found = phi i32 [0, %entry], ${cases.map((_, i) => `[${i + 1}, %c${i}]`)}
    %at = getelementptr i32, ptr %out, i32 %lane
    store i32 %found, ptr %at`;
  expect(runModule(kernelModule(body), { block: 32, words: 32 }).out).toEqual(
    Array.from({ length: 32 }, (_, lane) => cases.indexOf(lane - 8) + 1),
  );
});

test('module-level assembly may name a symbol, as <iostream> does, and nothing more', () => {
  const withAssembly = (text) => kernelOf(`module asm "${text}"\ndefine void @k() {\n  ret void\n}`);
  expect(withAssembly('.globl _ZSt21ios_base_library_initv').name).toBe('k');
  expect(() => withAssembly('.globl f; f: ret')).toThrow('module-level assembly');
});
