program: app-wgmma-ring.cu
buffers:
  a: { type: f16, length: 262144, fill: { random: 1, min: -1, max: 1 } }
  b: { type: f16, length: 262144, fill: { random: 2, min: -1, max: 1 } }
  c: { type: f32, length: 262144 }
launch:
  - kernel: gemm
    grid: [4, 4]
    block: 288
    shared: 131072
    args:
      - { tensorMap: { buffer: a, sizes: [512, 512], box: [64, 128], swizzle: 128 } }
      - { tensorMap: { buffer: b, sizes: [512, 512], box: [64, 128], swizzle: 128 } }
      - c
      - 512
      - 512
expect:
  verdict: ok
  buffers:
    c: { sha256: "a0ef174dac4a75f17a923f2fdaf20c9a5984988eb308fac2b80aff9734ee03c3" }
