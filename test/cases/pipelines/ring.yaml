program: ring.cu
device: h100
buffers:
  a: { type: u16, length: 32768, fill: { random: 21, min: 0x3f80, max: 0x3fff } } # bfloat16 from 1 to 2: every sum is exact
  b: { type: u16, length: 8192, fill: { random: 22, min: 0x3f80, max: 0x3fff } }
  out: { type: f32, length: 4096 }
launch:
  - { kernel: gemm, grid: 1, block: 384, args: [a, b, out, 8] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "f467ddd8c3ddf284725ad6851ee2d9a39f9684a5a3fb4eab197b7e9161b17d46" }
