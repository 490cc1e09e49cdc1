program: app-wgmma-ring.cu
buffers:
  a: { type: f16, length: 196608, fill: { random: 1, min: -1, max: 1 } }
  b: { type: f16, length: 196608, fill: { random: 2, min: -1, max: 1 } }
  c: { type: f32, length: 2359296 }
launch:
  - kernel: gemm
    grid: [12, 12]
    block: 288
    shared: 131072
    args:
      - { tensorMap: { buffer: a, sizes: [128, 1536], box: [64, 128], swizzle: 128 } }
      - { tensorMap: { buffer: b, sizes: [128, 1536], box: [64, 128], swizzle: 128 } }
      - c
      - 1536
      - 128
expect:
  verdict: ok
  buffers:
    c: { sha256: "95f479d8ad7590bba4b4a3c4b3322a8057cc2e3e0428dff9ea3ce2e0a93083fb" }
