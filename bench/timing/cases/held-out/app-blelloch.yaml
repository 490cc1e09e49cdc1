program: app-blelloch.cu
device: h100
buffers:
  data: { type: u32, length: 524288, fill: iota }
launch:
  - { kernel: scan, grid: 1024, block: 256, args: [data, 512] }
expect:
  verdict: ok
  buffers:
    data: { sha256: "04a64d8976d34f0395df8b64dfc690faf9986ce7aa38289dae551a8f204338b6" }
