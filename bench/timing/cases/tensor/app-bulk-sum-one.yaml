program: app-bulk-sum.cu
buffers:
  in: { type: i32, length: 262144, fill: iota }
  out: { type: i32, length: 256 }
launch:
  - { kernel: sum, grid: 1, block: 256, args: [in, out, 64] }
