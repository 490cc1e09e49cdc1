program: mbarrier-phases.cu
device: h100
buffers:
  out: { type: i32, length: 19 }
launch:
  - { kernel: phases, grid: 1, block: 1, args: [out] }
expect:
  verdict: ok
  buffers:
    out: [2, 2, 1, 1, 1, 1, 2, 2, 2, 1, 1, 1, 2, 2, 1, 2, 2, 2, 1]
