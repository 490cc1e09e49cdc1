about: The transpose goes along rows, through a padded tile.
program: fixed.cu
device: h100
buffers:
  from: { type: u32, length: 1024, fill: iota }
  to: { type: u32, length: 1024 }
launch: { kernel: transpose, grid: 1, block: [32, 32], args: [from, to] }
expect:
  stats: { globalSectors: 256, bankConflicts: 0 }
  buffers:
    to: [0, 32, 64, 96]
