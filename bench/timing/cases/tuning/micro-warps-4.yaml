program: micro-warps.cu
device: h100
buffers:
  data: { type: u32, length: 1024, fill: iota }
launch:
  - { kernel: chains, grid: 1, block: 128, args: [data, 512] }
expect:
  verdict: ok
  buffers:
    data: { sha256: "f5be65f20d63591ee89fb5d84218a39f59c730928dabab2ee20c819e39d42cf5" }
