program: app-stencil-2d.cu
device: h100
buffers:
  in: { type: f32, length: 2097152, fill: iota }
  out: { type: f32, length: 2097152 }
launch:
  - { kernel: stencil, grid: [64, 128, 1], block: [32, 8, 1], args: [in, out, 2048, 1024] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "0ace3b8f3a8fd9a01b38f0d25c2fbd87c14802e0147d9b0da6354b37633a8174" }
