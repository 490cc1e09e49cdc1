about: Only some of a block's threads come to a barrier in a branch.
program: bug.cu
device: h100
buffers:
  out: { type: u32, length: 32 }
launch: { kernel: shift, grid: 1, block: 32, args: [out] }
expect:
  verdict: { h100: barrier-divergence, default: ok }
  buffers:
    out: [1, 2, 3, 4]
