import { expect, test } from 'vitest';
import { reduceInto } from '../../../src/sim/tensor/reduce.ts';
import { refusalOf, runText } from '../../support/scenarios.ts';

const FRAGMENTS = '{%d0, %d1, %d2, %d3}, {%a0, %a1, %a2, %a3}, {%b, %b}, {%d0, %d1, %d2, %d3}';

/** One warp. Lane L owns the 16 bytes at %row, and %ones is two halves of 1. The body starts on line 8. */
function run(body, rest = '') {
  const ptx = `.version 8.7
.target sm_90a .address_size 64
.visible .entry k(.param .u64 out) {
  .shared .align 16 .b8 tile[512]; .reg .b32 %a<4>, %d<4>, %b, %lane, %row, %ones; .reg .b64 %out, %x; .reg .pred %p;
  mov.u32 %lane, %laneid; mov.u32 %row, tile; mad.lo.u32 %row, %lane, 16, %row; mov.b32 %ones, 0x3c003c00;
  ld.param.u64 %out, [out]; mad.wide.u32 %out, %lane, 4, %out; mov.b32 %b, %ones;
  mov.b32 %d0, 0; mov.b32 %d1, 0; mov.b32 %d2, 0; mov.b32 %d3, 0;
  ${body}
  ret;
}`;
  const launch = 'launch: { kernel: k, grid: 1, block: 32, args: [out] }';
  return runText(`program: k.ptx\nbuffers: { out: { type: f32, length: 32 } }\n${launch}\n${rest}`, { 'k.ptx': ptx });
}

/** Lanes 8 to 15 give rows 8 to 15 of A, and leave them unwritten. Those rows of D are in %d2 and %d3. */
const withUnwrittenRows = (result) => `and.b32 %a0, %lane, 24; setp.ne.u32 %p, %a0, 8;
  @%p st.shared.v4.b32 [%row], {%ones, %ones, %ones, %ones};
  ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%a0, %a1, %a2, %a3}, [%row];
  mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 ${FRAGMENTS};
  st.global.b32 [%out], ${result};`;

test('an unwritten row of A spoils its own row of D, and no other', async () => {
  const sums = `expect: { buffers: { out: [${Array(32).fill(16)}] } }`;
  expect((await run(withUnwrittenRows('%d0'), sums)).findings).toEqual([]);
  const [{ kind, message }] = (await run(withUnwrittenRows('%d2'))).findings;
  expect([kind, message]).toEqual(['uninitialized', expect.stringContaining('tile')]);
});

test('ldmatrix checks the rows that it reads, and no other addresses', async () => {
  const withBad = (lane) => `st.shared.v4.b32 [%row], {%ones, %ones, %ones, %ones};
    setp.eq.u32 %p, %lane, ${lane}; @%p add.u32 %row, %row, 8;
    ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%a0}, [%row];`;
  expect((await run(withBad(7))).verdict).toBe('misaligned');
  expect((await run(withBad(8))).verdict).toBe('ok');
});

test('ldmatrix has the bank conflicts of its rows', async () => {
  const conflicts = async (spread) =>
    (
      await run(`mov.u32 %row, tile; and.b32 %a0, %lane, 3; mad.lo.u32 %row, %a0, ${spread}, %row;
        ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%a0, %a1, %a2, %a3}, [%row];`)
    ).stats.bankConflicts;
  expect(await conflicts(16)).toBe(0);
  expect(await conflicts(128)).toBeGreaterThanOrEqual(6);
});

test.each([
  ['wgmma.mma_async.sync.aligned.m32n8k16.f32.f16.f16 {%d0, %d1}, %x, %x, 1, 1, 1, 0, 0', 'needs 64 rows'],
  ['wgmma.mma_async.sync.aligned.m64n8k8.f32.f16.f16 {%d0, %d1, %d2, %d3}, %x, %x, 1, 1, 1, 0, 0', 'no such shape'],
  ['wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.bf16 {%d0, %d1, %d2, %d3}, %x, %x, 1, 1, 1, 0, 0', 'these types'],
  ['wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {%d0, %d1}, %x, %x, 1, 1, 1, 0, 0', 'needs 4 registers'],
  ['wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {%d0, %d1, %d2, %d3}, %x, %x, 1, 2, 1, 0, 0', 'needs 1 or -1'],
  ['wgmma.mma_async.sync.aligned.m64n8k8.f32.tf32.tf32 {%d0, %d1, %d2, %d3}, %x, %x, 1, 1, 1, 0, 1', 'too many'],
  ['tensormap.replace.tile.swizzle_mode.shared::cta.b1024.b32 [%row], 4', 'sm_90a lacks'],
  ['tensormap.replace.tile.box_dim.shared::cta.b1024.b32 [%row], 5, %b', 'no dimension 5'],
])('%s is refused', async (text, reason) => {
  expect(await refusalOf(() => run(`${text};`))).toMatch(new RegExp(`^8: the PTX instruction .* ${reason}`));
});

test.each([
  ['add', 'f16', Uint16Array, [0x3c00, 0x7bff], [0x1000, 0x7bff], [0x3c00, 0x7c00]],
  ['max', 'bf16', Uint16Array, [0x7fc0, 0x8000], [0x3f80, 0], [0x3f80, 0]],
  ['add', 'f32', Float32Array, [1, 2], [2 ** -24, 0.5], [1, 2.5]],
  ['min', 's32', Int32Array, [1, -5], [-1, 3], [-1, -5]],
  ['min', 'u32', Uint32Array, [1, 5], [0xffffffff, 3], [1, 3]],
  ['inc', 'u32', Uint32Array, [3, 2], [3, 3], [0, 3]],
  ['dec', 'u32', Uint32Array, [0, 2], [3, 3], [3, 1]],
  ['add', 'u64', BigUint64Array, [2n ** 64n - 1n, 1n], [2n, 2n ** 60n], [1n, 2n ** 60n + 1n]],
])('a bulk %s of %s', (operation, type, Elements, old, values, expected) => {
  const memory = Elements.from([...old, ...values]);
  const half = memory.byteLength / 2;
  reduceInto(new DataView(memory.buffer), 0, half, half, operation, type);
  expect([...memory]).toEqual([...expected, ...values]);
});
