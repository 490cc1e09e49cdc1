program: micro-waves.cu
device: h100
buffers:
  data: { type: u32, length: 1 }
launch:
  - { kernel: waves, grid: 4224, block: 256, shared: 49152, args: [data, 64] }
