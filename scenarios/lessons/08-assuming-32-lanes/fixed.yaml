about: The sum takes its width from warpSize.
program: fixed.ts
device: mi250
buffers:
  total: { type: u32, length: 1 }
launch: { kernel: reduce, grid: 1, block: 64, args: [total] }
expect:
  buffers:
    total: [2080]
