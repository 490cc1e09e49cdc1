program: micro-warps.cu
device: h100
buffers:
  data: { type: u32, length: 1024, fill: iota }
launch:
  - { kernel: chains, grid: 1, block: 1024, args: [data, 512] }
expect:
  verdict: ok
  buffers:
    data: { sha256: "e1cddbf6d04958541bd7e00d370249d1afb0da6ea66e809c5ee0e5f39d94a9fa" }
