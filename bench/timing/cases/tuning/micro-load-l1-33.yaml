program: micro-load.cu
device: h100
buffers:
  in: { type: u32, length: 4096, fill: iota }
  out: { type: u32, length: 1024 }
launch:
  - { kernel: load, grid: 1, block: 1024, args: [in, out, 33, 4095, 128] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "b0ecf02164e7b11c49fc2f8c1d1efd173432fd03c3e87e74ace8ec0e9ea9c3ed" }
