program: app-mma-stages.cu
buffers:
  a: { type: f16, length: 262144, fill: { random: 1, min: -1, max: 1 } }
  b: { type: f16, length: 262144, fill: { random: 2, min: -1, max: 1 } }
  c: { type: f32, length: 262144 }
launch:
  - kernel: gemm
    grid: [4, 4]
    block: 256
    shared: 61440
    args: [a, b, c, 512, 512]
expect:
  verdict: ok
  buffers:
    c: { sha256: "a0ef174dac4a75f17a923f2fdaf20c9a5984988eb308fac2b80aff9734ee03c3" }
