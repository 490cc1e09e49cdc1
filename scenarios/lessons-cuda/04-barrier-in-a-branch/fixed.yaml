about: The work is conditional, and the barrier is not.
program: fixed.cu
device: h100
buffers:
  out: { type: u32, length: 32 }
launch: { kernel: shift, grid: 1, block: 32, args: [out] }
expect:
  buffers:
    out: [1, 2, 3, 4]
