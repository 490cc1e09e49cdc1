program: app-bulk-sum.cu
buffers:
  in: { type: i32, length: 8650752, fill: iota }
  out: { type: i32, length: 33792 }
launch:
  - { kernel: sum, grid: 132, block: 256, args: [in, out, 16] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "11f5248f89cac8d4126bdedf62e91aa53cc45d4e895b5b9c07a1c037d12ace98" }
