program: app-mandelbrot.cu
device: h100
buffers:
  out: { type: u32, length: 65536 }
launch:
  - { kernel: mandelbrot, grid: [16, 16, 1], block: [16, 16, 1], args: [out, 256, 256] }
