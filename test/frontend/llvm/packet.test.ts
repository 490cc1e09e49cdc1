import { expect, test } from 'vitest';
import { runText } from '../../support/scenarios.ts';

const KERNEL = `target triple = "amdgcn-amd-amdhsa"
declare ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
define amdgpu_kernel void @size(ptr addrspace(1) %out, i64 %axis) {
  %packet = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %moved = getelementptr i16, ptr addrspace(4) %packet, i64 %axis
  %field = getelementptr i8, ptr addrspace(4) %moved, i64 12
  %size = load i16, ptr addrspace(4) %field
  %word = getelementptr i16, ptr addrspace(1) %out, i64 %axis
  store i16 %size, ptr addrspace(1) %word
  ret void
}`;

function readAxes(axes, out) {
  const scenario = {
    program: 'k.ll',
    device: 'mi250',
    buffers: { out: { type: 'u16', length: 16 } },
    launch: axes.map((axis) => ({ kernel: 'size', grid: 1, block: [5, 3, 2], args: ['out', axis] })),
    expect: { buffers: { out } },
  };
  return runText(JSON.stringify(scenario), { 'k.ll': KERNEL }, { timing: false, host: 'simulated' });
}

test("AMD's launch packet can be read at a variable offset", async () => {
  expect(await readAxes([0, 1, 2], [5, 3, 2])).toMatchObject({ verdict: 'ok' });
});

test('an offset with no field that is modelled is a trap, and never a made-up value', async () => {
  const { findings } = await readAxes([9], [0]);
  expect(findings[0]).toMatchObject({ kind: 'trap', message: expect.stringContaining("launch's packet") });
});
