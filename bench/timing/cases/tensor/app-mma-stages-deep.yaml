program: app-mma-stages.cu
buffers:
  a: { type: f16, length: 524288, fill: { random: 1, min: -1, max: 1 } }
  b: { type: f16, length: 524288, fill: { random: 2, min: -1, max: 1 } }
  c: { type: f32, length: 16384 }
launch:
  - kernel: gemm
    grid: [1, 1]
    block: 256
    shared: 61440
    args: [a, b, c, 128, 4096]
expect:
  verdict: ok
  buffers:
    c: { sha256: "d6542594d0e2ec19fd3ffeb3fe00d69b37b7d1d6d31da789bae0fa179af2e504" }
