program: app-dft.cu
device: h100
buffers:
  in: { type: f32, length: 256, fill: iota }
  out: { type: f32, length: 1024 }
launch:
  - { kernel: dft, grid: 8, block: 128, args: [in, out, 256] }
