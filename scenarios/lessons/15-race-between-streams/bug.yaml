about: One kernel reads what a kernel on another stream writes.
program: kernels.ts
device: toy
buffers:
  data: { type: u32, length: 4 }
  doubled: { type: u32, length: 4 }
launch:
  - { kernel: produce, grid: 1, block: 4, stream: 1, args: [data] }
  - { kernel: consume, grid: 1, block: 4, stream: 2, args: [data, doubled] }
expect:
  verdict: race
  buffers:
    doubled: [2, 4, 6, 8]
