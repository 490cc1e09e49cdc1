about: The producer starts with parity 1, which passes on a new barrier.
program: fixed.cu
device: h100
buffers:
  tiles: { type: u32, length: 160, fill: iota }
  sums: { type: u32, length: 32 }
launch: { kernel: sum, grid: 1, block: 33, args: [tiles, sums, 5] }
expect:
  buffers:
    sums: [320, 325, 330, 335]
