program: app-wmma-direct.cu
buffers:
  a: { type: f16, length: 262144, fill: { random: 1, min: -1, max: 1 } }
  b: { type: f16, length: 262144, fill: { random: 2, min: -1, max: 1 } }
  c: { type: f32, length: 262144 }
launch:
  - kernel: gemm
    grid: [8, 32]
    block: 128
    args: [a, b, c, 512, 512]
