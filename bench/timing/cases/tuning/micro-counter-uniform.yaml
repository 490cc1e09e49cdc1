program: micro-counter-uniform.cu
device: h100
buffers:
  out: { type: u32, length: 1 }
launch:
  - { kernel: add, grid: 64, block: 256, args: [out, 64] }
expect:
  verdict: ok
  buffers:
    out: [166723584]
