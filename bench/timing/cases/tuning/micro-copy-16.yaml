program: micro-copy.cu
device: h100
buffers:
  in: { type: u32, length: 4194304, fill: iota }
  out: { type: u32, length: 4194304 }
launch:
  - { kernel: copy, grid: 264, block: 1024, args: [in, out, 1048576] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "c9e77904d4198fb6b70b6556e0d0229139bd3aa7dee40d70b8c7cddfdd1d537f" }
