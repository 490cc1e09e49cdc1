about: A producer waits for a stage to be released before it has ever filled it.
program: bug.cu
device: h100
buffers:
  tiles: { type: u32, length: 160, fill: iota }
  sums: { type: u32, length: 32 }
launch: { kernel: sum, grid: 1, block: 33, args: [tiles, sums, 5] }
expect:
  verdict: deadlock
  buffers:
    sums: [320, 325, 330, 335]
