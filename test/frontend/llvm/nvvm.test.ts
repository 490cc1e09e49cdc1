import { describe, expect, test } from 'vitest';
import { parseLlvm } from '../../../src/frontend/llvm/index.ts';
import { kernelModule, runModule } from '../../support/compiled.ts';

const synchronisationIn = (body) =>
  parseLlvm(kernelModule(body), 'k.ll')
    .functions[0].blocks.flatMap(({ instructions }) => instructions)
    .filter(({ kind }) => kind !== 'compute')
    .map(({ location, ...instruction }) => instruction);

describe('an intrinsic and the PTX that it stands for lower alike', () => {
  test.each([
    ['fence.sc.cluster()', 'fence.sc.cluster;'],
    ['membar.gl()', 'fence.sc.gpu;'],
    ['bar.warp.sync(i32 5)', 'bar.warp.sync 5;'],
    ['barrier.cta.sync.aligned.all(i32 0)', 'bar.sync 0;'],
    ['barrier.cta.sync.aligned.count(i32 1, i32 64)', 'bar.sync 1, 64;'],
    ['barrier.cta.arrive.count(i32 1, i32 64)', 'barrier.arrive 1, 64;'],
    // As clang 19 spells them.
    ['barrier0()', 'bar.sync 0;'],
    ['bar.sync(i32 2)', 'bar.sync 2;'],
    ['barrier.n(i32 2)', 'bar.sync 2;'],
    ['barrier(i32 1, i32 64)', 'bar.sync 1, 64;'],
    ['barrier.sync(i32 3)', 'barrier.sync 3;'],
    ['barrier.sync.cnt(i32 3, i32 32)', 'barrier.sync 3, 32;'],
  ])('%s', (intrinsic, text) => {
    const lowered = synchronisationIn(`call void @llvm.nvvm.${intrinsic}`);
    expect(lowered).toHaveLength(1);
    expect(lowered).toEqual(synchronisationIn(`call void asm sideeffect "${text}", ""()`));
  });

  const [SHARED, CLUSTER, GLOBAL] = [3, 7, 1].map((space) => `ptr addrspace(${space}) null`);
  test.each([
    ['wgmma.wait_group.sync.aligned(i64 1)', 'wgmma.wait_group.sync.aligned 1;'],
    ['cp.async.bulk.wait.group.read(i32 1)', 'cp.async.bulk.wait_group.read 1;'],
    ['fence.proxy.async.shared_cta()', 'fence.proxy.async.shared::cta;'],
    [
      `cp.async.bulk.global.to.shared.cluster(${CLUSTER}, ${SHARED}, ${GLOBAL}, i32 64, i16 3, i64 0, i1 true, i1 false)`,
      'cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [0], [0], 64, [0], 3;',
    ],
    [
      `tensormap.replace.global.stride.p1(${GLOBAL}, i32 1, i64 256)`,
      'tensormap.replace.tile.global_stride.global.b1024.b64 [0], 1, 256;',
    ],
  ])('%s', (intrinsic, text) => {
    const lowered = synchronisationIn(`call void @llvm.nvvm.${intrinsic}`);
    expect(lowered).toEqual(synchronisationIn(`call void asm sideeffect "${text}", ""()`));
  });

  test("and so does LLVM's own fence at cluster scope", () => {
    expect(synchronisationIn('fence syncscope("cluster") seq_cst')).toEqual(
      synchronisationIn('call void @llvm.nvvm.fence.sc.cluster()'),
    );
  });
});

/** What lanes 0 to 3 of a warp get as `%r`. `%t` is the lane. */
function resultsOf(body, type = 'i32') {
  const text = `%t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()\n${body}
    %at = getelementptr i32, ptr %out, i32 %t\nstore ${type} %r, ptr %at`;
  return [...runModule(kernelModule(text, '@s = addrspace(3) global i64 undef'), { block: 32 }).out.slice(0, 4)];
}

const call = (intrinsic, type = 'i32') => `%r = call ${type} @llvm.nvvm.${intrinsic}`;
const field = (intrinsic, index) =>
  `%both = call {i32, i1} @llvm.nvvm.${intrinsic}\n%r = extractvalue {i32, i1} %both, ${index}`;
const ALL = (value) => [value, value, value, value];

test.each([
  [call('read.ptx.sreg.lanemask.le()'), [1, 3, 7, 15]],
  [call('shfl.sync.bfly.i32(i32 -1, i32 %t, i32 1, i32 31)'), [1, 0, 3, 2]],
  [call('shfl.down.i32(i32 %t, i32 2, i32 31)'), [2, 3, 4, 5]],
  [field('shfl.sync.up.i32p(i32 -1, i32 %t, i32 2, i32 0)', 1), [0, 0, 1, 1], 'i1'],
  [`%p = icmp ult i32 %t, 3\n${call('vote.ballot.sync(i32 -1, i1 %p)')}`, ALL(7)],
  [`%h = lshr i32 %t, 1\n${call('match.any.sync.i32(i32 -1, i32 %h)')}`, [3, 3, 12, 12]],
  [call('redux.sync.umax(i32 %t, i32 -1)'), ALL(31)],
  [field('elect.sync(i32 -1)', 1), [1, 0, 0, 0], 'i1'],
  [`%p = icmp ult i32 %t, 5\n${call('barrier.cta.red.popc.aligned.all(i32 0, i1 %p)')}`, ALL(5)],
  [call('atomic.add.gen.i.cta.i32.p0(ptr %flags, i32 2)'), [0, 2, 4, 6]],
  [call('prmt(i32 287454020, i32 0, i32 291)'), ALL(0x44332211)],
  [call('prmt.rc8(i32 287454020, i32 %t)'), [0x44444444, 0x33333333, 0x22222222, 0x11111111]],
  [call('mul24.ui(i32 16777219, i32 %t)'), [0, 3, 6, 9]],
  [call('fshl.clamp.i32(i32 1, i32 -2147483648, i32 %t)'), [1, 3, 6, 12]],
  [call('idp4a.u.u(i32 257, i32 770, i32 %t)'), [5, 6, 7, 8]],
  [call('f2i.rm(float 2.5)'), ALL(2)],
  [call('d2i.hi(double 1.0)'), ALL(0x3ff00000)],
  [call('round.f(float 2.5)', 'float'), ALL(0x40000000), 'float'],
  [call('fmax.nan.f(float 1.0, float 2.0)', 'float'), ALL(0x40000000), 'float'],
  [call('ff2f16x2.rn(float 1.0, float 2.0)', '<2 x half>'), ALL(0x3c004000), '<2 x half>'],
  [call('fma.rn.bf16(bfloat 0xR4000, bfloat 0xR4000, bfloat 0xR3F80)', 'bfloat'), ALL(0x40a0), 'bfloat'],
  [
    `call void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) @s, i32 32)
     call void @llvm.nvvm.barrier0()
     %state = call i64 @llvm.nvvm.mbarrier.arrive.shared(ptr addrspace(3) @s)
     call void @llvm.nvvm.barrier0()
     ${call('mbarrier.test.wait.shared(ptr addrspace(3) @s, i64 %state)', 'i1')}`,
    ALL(1),
    'i1',
  ],
  // Only clang 19 has these.
  [call('barrier0.popc(i32 %t)'), ALL(31)],
  [call('barrier0.and(i32 %t)'), ALL(0)],
  [call('barrier0.or(i32 %t)'), ALL(1)],
  [call('atomic.load.inc.32.p0(ptr %flags, i32 2)'), [0, 1, 2, 0]],
  [call('ldg.global.i.i32.p0(ptr %flags, i32 4)'), ALL(0)],
  [call('bitcast.f2i(float 1.0)'), ALL(0x3f800000)],
])('%s', (body, expected, type) => {
  expect(resultsOf(body, type)).toEqual(expected);
});

test('a function that asks for it flushes subnormal floats', () => {
  const halved = (attributes) =>
    runModule(`define ptx_kernel void @k(ptr %out, ptr %flags) #0 {
      %x = fmul float 0x3810000000000000, 0.5
      store float %x, ptr %out
      ret void
    }
    attributes #0 = { ${attributes} }`).out[0];
  expect([halved(''), halved('"denormal-fp-math-f32"="preserve-sign,preserve-sign"')]).toEqual([0x400000, 0]);
});
