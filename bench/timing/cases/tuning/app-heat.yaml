program: app-heat.cu
device: h100
buffers:
  rod: { type: f32, length: 3072, fill: iota }
launch:
  - { kernel: heat, grid: 12, block: 256, args: [rod, 400] }
expect:
  verdict: ok
  buffers:
    rod: { sha256: "6bdc3fd35bf6a5ba0ed224ef842609f0df7b929bf1c37c7f3d54e9c3f7785909" }
