program: micro-launch.cu
device: h100
buffers:
  out: { type: u32, length: 1 }
launch:
  - { kernel: nothing, grid: 32768, block: 32, args: [out] }
