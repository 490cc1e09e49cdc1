program: app-max-pool.cu
device: h100
buffers:
  in: { type: f32, length: 4194304, fill: iota }
  out: { type: f32, length: 1048576 }
launch:
  - { kernel: pool, grid: [32, 128, 1], block: [32, 8, 1], args: [in, out, 2048] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "331c06b54b40333729f222e2b98c6ee6fd3f9cc42865e716cd8b778c9164e9ce" }
