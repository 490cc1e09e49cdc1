about: A ballot before the branch gives the shuffle its mask.
program: fixed.cu
device: h100
buffers:
  out: { type: u32, length: 32 }
launch: { kernel: pairs, grid: 1, block: 32, args: [out] }
expect:
  buffers:
    out: [1, 3, 5, 7]
