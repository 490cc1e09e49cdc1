about: Kernels on one stream run in order.
program: kernels.ts
device: toy
buffers:
  data: { type: u32, length: 4 }
  doubled: { type: u32, length: 4 }
launch:
  - { kernel: produce, grid: 1, block: 4, stream: 1, args: [data] }
  - { kernel: consume, grid: 1, block: 4, stream: 1, args: [data, doubled] }
expect:
  buffers:
    doubled: [2, 4, 6, 8]
