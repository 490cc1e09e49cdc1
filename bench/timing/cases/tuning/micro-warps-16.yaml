program: micro-warps.cu
device: h100
buffers:
  data: { type: u32, length: 1024, fill: iota }
launch:
  - { kernel: chains, grid: 1, block: 512, args: [data, 512] }
expect:
  verdict: ok
  buffers:
    data: { sha256: "276237fb5272ba17e924a3f422e61ac447fcab8ef7d200772e332af600ec6b6d" }
