import { expect, test } from 'vitest';
import { parseLlvm } from '../../../src/frontend/llvm/index.ts';
import { prune } from '../../../src/isa/link.ts';
import { launch } from '../../support/machine.ts';
import { refusalOf } from '../../support/scenarios.ts';

/** What the first four lanes leave in %result, from their index in %t. */
function run(body) {
  const text = `target triple = "nvptx64-nvidia-cuda"
    define ptx_kernel void @k(ptr %out, ptr %flags) {
      %t = call i32 asm "mov.u32 $0, %laneid;", "=r"()
      ${body}
      %slot = getelementptr i32, ptr %out, i32 %t
      store i32 %result, ptr %slot
      ret void
    }`;
  const { verdict, out } = launch(prune(parseLlvm(text, 'k.ll'), ['k']));
  expect(verdict).toBe('ok');
  return out.slice(0, 4);
}

test.each([
  [
    'a guarded instruction after a shuffle',
    '%result = call i32 asm "{ .reg .b32 r; .reg .pred p; shfl.sync.up.b32 r|p, $1, $2, 0, -1; @p add.s32 r, r, $1; mov.b32 $0, r; }", "=r,r,n"(i32 %t, i32 1)',
    [0, 1, 3, 5],
  ],
  [
    'a tied operand',
    '%result = call i32 asm "add.s32 $0, $0, $2;", "=r,0,r,~{memory}"(i32 10, i32 %t)',
    [10, 11, 12, 13],
  ],
  ['an empty statement', '%result = call i32 asm "", "=r,0"(i32 %t)', [0, 1, 2, 3]],
  [
    'several results of 16 bits',
    `%both = call { i16, i16 } asm "mov.b32 {$0, $1}, $2; add.s16 $1, $1, -1;", "=h,=h,r"(i32 %t)
      %high = extractvalue { i16, i16 } %both, 1
      %result = zext i16 %high to i32`,
    [0xffff, 0xffff, 0xffff, 0xffff],
  ],
  [
    'a carry and a register from an earlier statement',
    `%low = call i32 asm sideeffect ".reg .b32 kept; mov.b32 kept, 7; add.cc.u32 $0, $1, -2;", "=r,r"(i32 %t)
      %result = call i32 asm sideeffect "addc.u32 $0, kept, 0;", "=r"()`,
    [7, 7, 8, 8],
  ],
  [
    'a loop',
    '%result = call i32 asm "{ .reg .pred p; $$L: add.s32 $0, $0, 2; setp.le.s32 p, $0, $2; @p bra $$L; }", "=r,0,r"(i32 0, i32 %t)',
    [2, 2, 4, 4],
  ],
  [
    'memory through a pointer',
    '%result = call i32 asm "red.relaxed.gpu.add.u32 [$1], 1; bar.sync 0; ld.acquire.gpu.u32 $0, [$1];", "=r,l"(ptr %flags)',
    [32, 32, 32, 32],
  ],
])('inline PTX runs %s', (_, body, results) => {
  expect(run(body)).toEqual(results);
});

test.each([
  ['tcgen05.fence::before_thread_sync;', 'the PTX instruction tcgen05.fence::before_thread_sync is not supported'],
  ['s_waitcnt vmcnt(0); v_mov_b32 v0, 1', 'the AMD instruction v_mov_b32 is not supported'],
  ['1 + 1', 'the inline assembly "1 + 1" is not supported'],
])('inline assembly is refused by name: %s', async (text, message) => {
  const body = `call void asm sideeffect "${text}", ""()\n%result = add i32 %t, 1`;
  expect(await refusalOf(() => run(body))).toContain(message);
});
