about: A transpose strides through global memory, and uses one shared bank.
program: bug.cu
device: h100
buffers:
  from: { type: u32, length: 1024, fill: iota }
  to: { type: u32, length: 1024 }
launch: { kernel: transpose, grid: 1, block: [32, 32], args: [from, to] }
expect:
  stats: { globalSectors: 2048, bankConflicts: 992 }
  buffers:
    to: [0, 32, 64, 96]
