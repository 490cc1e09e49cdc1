program: micro-waves.cu
device: h100
buffers:
  data: { type: u32, length: 1 }
launch:
  - { kernel: waves, grid: 2112, block: 1024, args: [data, 16] }
