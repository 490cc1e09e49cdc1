program: app-stencil-3d.cu
device: h100
buffers:
  in: { type: f32, length: 1048576, fill: iota }
  out: { type: f32, length: 1048576 }
launch:
  - { kernel: stencil, grid: [4, 16, 1], block: [32, 8, 1], args: [in, out, 128, 64] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "48e1c57ccc6d58c52a43b95906f192be0956c9dbf49d3c068582a9c3c13e6647" }
