program: app-binary-search.cu
device: h100
buffers:
  sorted: { type: u32, length: 4194304, fill: iota }
  out: { type: u32, length: 131072 }
launch:
  - { kernel: search, grid: 512, block: 256, args: [sorted, out, 4194304] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "8d3f38fba8a7602b69095abe1536dabf7d9e2d42de82c9cba4a94aadbd93d0a5" }
