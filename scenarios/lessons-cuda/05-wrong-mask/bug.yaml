about: A shuffle's mask names lanes that never make the call.
program: bug.cu
device: h100
buffers:
  out: { type: u32, length: 32 }
launch: { kernel: pairs, grid: 1, block: 32, args: [out] }
expect:
  verdict: { h100: bad-mask, toy: wrong-result, default: ok }
  buffers:
    out: [
      1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 30,
      16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31,
    ]
