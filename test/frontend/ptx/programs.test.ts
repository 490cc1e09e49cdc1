import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parsePtx } from '../../../src/frontend/ptx/index.ts';
import { prune, undefinedSymbols } from '../../../src/isa/link.ts';
import { instructionsOf } from '../../../src/isa/program.ts';
import { InputError } from '../../../src/support/errors.ts';
import { inlineChain } from '../../../src/support/source.ts';
import { mutationsOf } from '../../support/mutate.ts';
import { refusalOf, runText } from '../../support/scenarios.ts';
import { readCase, runPtx } from './support.ts';

const CALLS = readCase('calls.ptx');

/** The body is on line 3, with the thread's index in %t and the address of its word of `out` in %out. */
const kernel = (body, before = '') => `.version 8.2 .target sm_90 .address_size 64 ${before}
  .visible .entry k(.param .u64 out, .param .u64 flags) { .reg .b32 %t, %r<4>; .reg .b64 %out, %rd<4>; .reg .pred %p; mov.u32 %t, %tid.x; ld.param.u64 %out, [out]; mad.wide.u32 %out, %t, 4, %out;
  ${body}
}`;

const bytesOf = (text) => `{${[...Buffer.from(`${text}\0`)]}}`;
const instructionsIn = (fn) => fn.blocks.flatMap(instructionsOf);

describe('a PTX module', () => {
  test('makes every kind of call and reaches every state space', () => {
    const { verdict, out } = runPtx(CALLS, { block: 6 });
    const column = (index) => [0, 1, 2, 3, 4, 5].map((t) => out[8 * t + index] | 0);
    expect(verdict).toBe('ok');
    expect([0, 1, 2, 3, 4].map(column)).toEqual([
      [0, 1, 4, 6, 8, 120],
      [0, 0, 0, -1, 0, 0],
      [10, 11, 12, 5, 14, 15],
      [-1, 2, 0, 4, 5, 6],
      [1, 0, 3, 2, 5, 4],
    ]);
    expect(out.slice(5, 8)).toEqual([0xc0000000, 0, 0x3f000000]);
  });

  test("gives inlined lines their callers, and marks the toolkit's", () => {
    const k = parsePtx(CALLS, 'calls.ptx').functions.find(({ kernel }) => kernel);
    const { location } = instructionsIn(k).find(({ kind }) => kind === 'barrier');
    expect(inlineChain(location).map(({ line, library = false }) => [line, library])).toEqual([
      [77, true],
      [40, true],
      [12, false],
    ]);
    expect(k.location).toEqual({ file: '/home/user/calls.cu', line: 10, function: 'k' });
    expect(k.kernel).toMatchObject({ maxThreads: 128, parameters: [{ type: 'pointer' }, { type: 'pointer' }] });
  });

  test('leads back to the last line of the source where a header is inlined without saying so', () => {
    const files = '.file 1 "k.cu" .file 2 "/usr/local/cuda/include/cuda_fp16.hpp"';
    const [k] = parsePtx(kernel('.loc 1 8 2 .loc 2 90 5 trap;', files), 'k.ptx').functions;
    expect(inlineChain(k.blocks[0].terminator.location).map(({ line }) => line)).toEqual([90, 8]);
  });

  test("may clear bits of the driver's shared memory without having written it", async () => {
    const run = (address) =>
      runText('{ program: k.ptx, launch: [{ kernel: k, grid: 1, block: 1, args: [0, 0] }] }', {
        'k.ptx': kernel(`.shared .b32 own; mov.u32 %r0, ${address}; red.shared.and.b32 [%r0], -2;`),
      });
    expect((await run('%reserved_smem_offset_1')).verdict).toBe('ok');
    expect((await run('own')).verdict).toBe('uninitialized');
  });

  test('passes scalars, and a struct that is indexed through its address', async () => {
    const ptx = `.version 8.2 .target sm_90 .address_size 64
      .visible .entry _Z4pickPic5Table(.param .u64 out, .param .u8 index, .param .align 4 .b8 table[12]) {
        .reg .b64 %rd<3>; .reg .b32 %r;
        ld.param.s8 %rd0, [index]; mov.b64 %rd1, table; mad.lo.s64 %rd1, %rd0, -4, %rd1; ld.param.u32 %r, [%rd1];
        mov.b64 %rd2, out; ld.param.u64 %rd2, [%rd2]; st.global.u32 [%rd2], %r;
      }`;
    const scenario = `{ program: k.ptx, buffers: { out: { type: i32, length: 1 } }, expect: { buffers: { out: [30] } },
      launch: [{ kernel: pick, grid: 1, block: 1, args: [out, -2, { i32: [10, 20, 30] }] }] }`;
    expect((await runText(scenario, { 'k.ptx': ptx })).verdict).toBe('ok');
  });

  test('keeps the labels and registers of each pair of braces apart', () => {
    const loop =
      '{ .reg .b32 %r<1>; mov.b32 %r0, 3; again: add.s32 %t, %t, %r0; sub.s32 %r0, %r0, 1; setp.ne.s32 %p, %r0, 0; @%p bra again; }';
    const body = `mov.b32 %r0, 100; ${loop} ${loop} add.s32 %t, %t, %r0; st.u32 [%out], %t;`;
    expect(runPtx(kernel(body)).out.slice(0, 2)).toEqual([112, 113]);
  });

  test('does not fuse a product whose name has gone out of scope', () => {
    const body =
      'mov.f32 %r0, 1.0; { .reg .f32 %r0; mul.f32 %r0, 3.0, 4.0; } add.f32 %r1, %r0, %r0; st.u32 [%out], %r1;';
    expect(runPtx(kernel(body)).out[0]).toBe(0x40000000);
  });

  test('lets warps meet at a counted barrier from different instructions', () => {
    const body = `setp.lt.u32 %p, %t, 32; @%p bra consume; st.u32 [%out+-128], %t; bar.arrive 1, 64; exit;
      consume: bar.sync 1, 64; ld.u32 %r0, [%out]; add.u32 %r0, %r0, 1; st.u32 [%out], %r0;`;
    expect(runPtx(kernel(body), { block: 64 })).toMatchObject({ verdict: 'ok', out: expect.arrayContaining([33, 64]) });
  });

  test('hangs on an mbarrier that expects one thread too many', () => {
    const body = `.shared .b64 gate; setp.eq.u32 %p, %t, 0; @%p mbarrier.init.shared.b64 [gate], 33; bar.sync 0;
      mbarrier.arrive.shared.b64 %rd0, [gate];
      wait: mbarrier.try_wait.shared.b64 %p, [gate], %rd0; @!%p bra wait;`;
    expect(runPtx(kernel(body))).toMatchObject({ verdict: 'deadlock', lines: expect.arrayContaining([5]) });
  });

  test('traps on a failed assertion, with its text', () => {
    const before = `.extern .func __assertfail(.param .b64 text); .global .b8 text[] = ${bytesOf('n < 4')};`;
    const result = runPtx(kernel('mov.u64 %rd0, text; call __assertfail, (%rd0);', before));
    expect(result).toMatchObject({ verdict: 'trap', text: expect.stringContaining('n < 4') });
  });

  test('leaves vprintf, malloc and free to the runtime', async () => {
    const before = `.extern .func (.param .b32 n) vprintf(.param .b64 format, .param .b64 values);
      .extern .func (.param .b64 p) malloc(.param .b64 size); .extern .func free(.param .b64 p);
      .global .b8 format[] = ${bytesOf('%d %.1f\n')};`;
    const body = `mov.u64 %rd0, 16; call (%rd1), malloc, (%rd0); st.u32 [%rd1], 42; st.f64 [%rd1+8], 2.5;
      cvta.global.u64 %rd2, format; call (%r0), vprintf, (%rd2, %rd1); call free, (%rd1);`;
    const ptx = kernel(body, before);
    expect(undefinedSymbols(parsePtx(ptx, 'k.ptx')).sort()).toEqual(['free', 'malloc', 'vprintf']);
    const scenario = '{ program: k.ptx, launch: [{ kernel: k, grid: 1, block: 1, args: [0, 0] }] }';
    expect(await runText(scenario, { 'k.ptx': ptx }, { host: 'simulated' })).toMatchObject({
      verdict: 'ok',
      stdout: '42 2.5\n',
    });
  });
});

describe('PTX that cannot run', () => {
  test.each([
    ['wmma.load.a.sync.aligned.row.m16n16k16.f16 {%r0, %r1}, [%out];', 'needs 8 registers'],
    ['tex.2d.v4.f32.f32 {%r0, %r1, %r2, %r3}, [%rd0, {%r0, %r1}];', 'textures'],
    ['cp.async.bulk.shared::cluster.global [%r0], [%rd0], 16, [%r1];', 'needs .mbarrier::complete_tx::bytes'],
    ['vadd4.u32.u32.u32 %r0, %r1.b0123, %r2, %r3;', '%r1.b0123'],
    ['constructor.b32 %r0;', 'is not supported'],
    ['cvt.rn.e4m3x2.f32 %r0, %r1, %r2;', 'needs .rn and .satfinite'],
    ['add.sticky.s32 %r0, %r1, %r2;', 'with .sticky'],
    ['ret.later;', 'with .later'],
    ['add.s32 %r0, %r1, %r2, %r3;', 'too many operands'],
    ['add.s64 %rd0, %r1, 1;', 'needs .s64 where %r1 is .b32'],
    ['mov.u32 %r0, %pm0;', 'uses %pm0'],
    ['bra nowhere;', 'needs a label'],
  ])('is refused by name and line: %s', async (body, reason) => {
    const refusal = await refusalOf(() => runPtx(kernel(body)));
    expect(refusal).toContain(`3: the PTX instruction ${body.split(/[ ;]/)[0]} `);
    expect(refusal).toContain(reason);
  });

  test('does no harm in a function that the kernel never calls', () => {
    expect(runPtx(kernel('ret;', '.func unused() { wgmma.fence.sync.aligned; }')).verdict).toBe('ok');
  });

  test('is refused on a device of 64 lanes', async () => {
    const scenario = '{ program: k.ptx, device: mi250, launch: [{ kernel: k, grid: 1, block: 1, args: [0, 0] }] }';
    expect(await refusalOf(() => runText(scenario, { 'k.ptx': kernel('') }))).toContain('mi250, which has 64 lanes');
  });

  test.each([
    ['32-bit addresses', '.version 8.2\n.target sm_50\n.address_size 32', '3: only PTX with .address_size 64'],
    ['endless braces', kernel('{'.repeat(50_000)), '3: this is nested too deeply'],
    ['a huge array', kernel('', '.global .b64 x[65536][65536];'), '1: x is too large'],
  ])('is refused for %s', async (_, text, message) => {
    expect(await refusalOf(() => parsePtx(text, 'k.ptx'))).toContain(message);
  });

  test('never gives a stack trace, however it is damaged', () => {
    const forms = readCase('forms.txt').match(/(?<=^\S+ \S+ ).*/gm);
    const instructions = fc.constantFrom(...forms).chain((code) => mutationsOf(code));
    const frame = readCase('form.ptx').replace('$TABLE', 'singles');
    const damaged = fc.oneof(
      mutationsOf(CALLS),
      instructions.map((code) => frame.replace('$CODE', () => code)),
    );
    fc.assert(
      fc.property(damaged, (text) => {
        try {
          prune(parsePtx(text, 'k.ptx'), ['k']);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }),
      { numRuns: 500 },
    );
  });
});
