program: app-reduce-shuffle.cu
device: h100
buffers:
  in: { type: u32, length: 4194304, fill: iota }
  out: { type: u32, length: 1 }
launch:
  - { kernel: reduce, grid: 264, block: 256, args: [in, out, 4194304] }
expect:
  verdict: ok
  buffers:
    out: [4292870144]
