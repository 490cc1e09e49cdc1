program: micro-launch.cu
device: h100
buffers:
  out: { type: u32, length: 1 }
launch:
  - { kernel: nothing, grid: 16384, block: 256, args: [out] }
