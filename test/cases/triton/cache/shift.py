"""Scales a tile and adds the sum of a vector. One descriptor comes from the host, and the other is built in scratch memory."""

import triton
import triton.language as tl


@triton.jit
def total(pointer, count, N: tl.constexpr):
    index = tl.arange(0, N)
    return tl.sum(tl.load(pointer + index, mask=index < count, other=0).to(tl.float32))


@triton.jit
def shift(source, out, bias, rows, count, scale, M: tl.constexpr, N: tl.constexpr):
    target = tl.make_tensor_descriptor(out, [rows, N], [N, 1], [M, N])
    tile = source.load([tl.program_id(0) * M, 0])
    target.store([tl.program_id(0) * M, 0], tile.to(tl.float32) * scale + total(bias, count, N))
