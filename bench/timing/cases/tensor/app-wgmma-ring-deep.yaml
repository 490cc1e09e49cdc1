program: app-wgmma-ring.cu
buffers:
  a: { type: f16, length: 1048576, fill: { random: 1, min: -1, max: 1 } }
  b: { type: f16, length: 1048576, fill: { random: 2, min: -1, max: 1 } }
  c: { type: f32, length: 65536 }
launch:
  - kernel: gemm
    grid: [2, 2]
    block: 288
    shared: 131072
    args:
      - { tensorMap: { buffer: a, sizes: [4096, 256], box: [64, 128], swizzle: 128 } }
      - { tensorMap: { buffer: b, sizes: [4096, 256], box: [64, 128], swizzle: 128 } }
      - c
      - 256
      - 4096
expect:
  verdict: ok
  buffers:
    c: { sha256: "5323087f83b3a79b49543e58de1be195aaed5f4886f1db116be8fc6235c7c417" }
