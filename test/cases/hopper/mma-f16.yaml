program: mma-f16.cu
device: h100
buffers:
  a: { type: i8, length: 1024, fill: { random: 3, min: -7, max: 7 } }
  b: { type: i8, length: 512, fill: { random: 4, min: -7, max: 7 } }
  out: { type: f16, length: 512 }
launch:
  - { kernel: gemm, grid: 1, block: 64, args: [a, b, out] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "c71ac22befe6ba2a97a43e6e3e16a62863830e96c10a42cb6930657baa939190" }
