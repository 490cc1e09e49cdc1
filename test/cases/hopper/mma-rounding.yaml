program: mma-rounding.cu
device: h100
buffers:
  a: { type: f16, length: 1024, fill: { random: 10, min: -2, max: 2 } }
  b: { type: f16, length: 512, fill: { random: 11, min: -2, max: 2 } }
  c: { type: f32, length: 2048, fill: { random: 12, min: -1, max: 1 } }
  warp: { type: f32, length: 2048 }
  warp8: { type: f32, length: 2048 }
launch:
  - { kernel: round_off, grid: 1, block: 128, args: [a, b, c, warp, warp8] }
expect:
  verdict: ok
  buffers:
    warp: { file: mma-rounding.warp.bin }
    warp8: { file: mma-rounding.warp8.bin }
