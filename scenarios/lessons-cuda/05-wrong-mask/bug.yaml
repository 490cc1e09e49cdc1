about: A shuffle's mask names lanes that never make the call.
program: bug.cu
device: h100
buffers:
  out: { type: u32, length: 32 }
launch: { kernel: pairs, grid: 1, block: 32, args: [out] }
expect:
  verdict: { h100: bad-mask, toy: wrong-result, default: ok }
  buffers:
    out: [1, 3, 5, 7]
