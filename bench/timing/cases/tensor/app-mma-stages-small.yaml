program: app-mma-stages.cu
buffers:
  a: { type: f16, length: 131072, fill: { random: 1, min: -1, max: 1 } }
  b: { type: f16, length: 131072, fill: { random: 2, min: -1, max: 1 } }
  c: { type: f32, length: 16384 }
launch:
  - kernel: gemm
    grid: [1, 1]
    block: 256
    shared: 61440
    args: [a, b, c, 128, 1024]
expect:
  verdict: ok
  buffers:
    c: { sha256: "d0960ff49c523c053bf34d928a2478a325e15a02f8d292704e4b38571baa626c" }
