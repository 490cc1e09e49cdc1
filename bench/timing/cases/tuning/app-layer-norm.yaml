program: app-layer-norm.cu
device: h100
buffers:
  in: { type: f32, length: 2097152, fill: iota }
  out: { type: f32, length: 2097152 }
launch:
  - { kernel: normalise, grid: 1024, block: 256, args: [in, out, 2048] }
