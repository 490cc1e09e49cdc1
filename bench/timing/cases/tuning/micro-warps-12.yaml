program: micro-warps.cu
device: h100
buffers:
  data: { type: u32, length: 1024, fill: iota }
launch:
  - { kernel: chains, grid: 1, block: 384, args: [data, 512] }
expect:
  verdict: ok
  buffers:
    data: { sha256: "da86e2c7a39fceedb449c02b3ec7c2decb0e6e87112b3162956a778a908b5fd3" }
