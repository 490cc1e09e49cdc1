program: app-ray-spheres.cu
device: h100
buffers:
  out: { type: f32, length: 32768 }
launch:
  - { kernel: trace, grid: [16, 16, 1], block: [16, 8, 1], args: [out, 64] }
