program: app-matmul-f64.cu
device: h100
buffers:
  a: { type: f64, length: 65536, fill: 1 }
  b: { type: f64, length: 65536, fill: 2 }
  c: { type: f64, length: 16384 }
launch:
  - { kernel: matmul, grid: [8, 8, 1], block: [16, 16, 1], args: [a, b, c, 128, 512] }
expect:
  verdict: ok
  buffers:
    c: { sha256: "9754184c26a14ae7a58eae387f4b3cbaefbaaa2214fc24af7f5509781a3ed4c1" }
