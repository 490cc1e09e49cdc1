program: micro-warps.cu
device: h100
buffers:
  data: { type: u32, length: 1024, fill: iota }
launch:
  - { kernel: chains, grid: 1, block: 256, args: [data, 512] }
expect:
  verdict: ok
  buffers:
    data: { sha256: "49f3d69e50ce16525c40897789dfc6874919d70e42e7d7f50d9a87678fb58ec0" }
