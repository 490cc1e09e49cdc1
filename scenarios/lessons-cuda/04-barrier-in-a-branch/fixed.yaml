about: The work is conditional, and the barrier is not.
program: fixed.cu
device: h100
buffers:
  out: { type: u32, length: 32 }
launch: { kernel: shift, grid: 1, block: 32, args: [out] }
expect:
  buffers:
    out: [
      1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16,
      16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31,
    ]
