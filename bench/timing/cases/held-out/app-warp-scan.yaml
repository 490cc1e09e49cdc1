program: app-warp-scan.cu
device: h100
buffers:
  data: { type: u32, length: 196608, fill: iota }
launch:
  - { kernel: scan, grid: 24, block: 128, args: [data, 2048] }
expect:
  verdict: ok
  buffers:
    data: { sha256: "0809c615504c6b3d84aecb66a90de1668337320de7712151af07b5ac1ae558b6" }
