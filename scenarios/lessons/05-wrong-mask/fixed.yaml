about: A ballot before the branch gives the shuffle its mask.
program: fixed.ts
device: h100
buffers:
  out: { type: u32, length: 32 }
launch: { kernel: pairs, grid: 1, block: 32, args: [out] }
expect:
  buffers:
    out: [
      1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 30,
      16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31,
    ]
