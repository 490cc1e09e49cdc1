program: micro-launch.cu
device: h100
buffers:
  out: { type: u32, length: 1 }
launch:
  - { kernel: nothing, grid: 4096, block: 1024, args: [out] }
