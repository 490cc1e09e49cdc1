program: app-bulk-sum.cu
buffers:
  in: { type: i32, length: 8650752, fill: iota }
  out: { type: i32, length: 33792 }
launch:
  - { kernel: sum, grid: 132, block: 256, args: [in, out, 16] }
