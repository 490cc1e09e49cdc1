about: The active mask is taken for the whole warp, whose lanes have parted.
program: bug.ts
device: h100
buffers:
  out: { type: u32, length: 32 }
launch: { kernel: count, grid: 1, block: 32, args: [out] }
expect:
  verdict: { h100: wrong-result, toy: wrong-result, default: ok }
  buffers:
    out: [
      20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20,
      20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20,
    ]
