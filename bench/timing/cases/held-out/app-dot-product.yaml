program: app-dot-product.cu
device: h100
buffers:
  a: { type: f32, length: 3145728, fill: 1 }
  b: { type: f32, length: 3145728, fill: 2 }
  out: { type: f32, length: 528 }
launch:
  - { kernel: dot, grid: 528, block: 256, args: [a, b, out, 3145728] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "61538c8c53bffb9b32583754d971cec3ffd01df95787b9fed42a92d728ed62fc" }
