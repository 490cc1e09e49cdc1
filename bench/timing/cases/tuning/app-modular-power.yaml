program: app-modular-power.cu
device: h100
buffers:
  data: { type: u64, length: 3072, fill: iota }
launch:
  - { kernel: power, grid: 24, block: 128, args: [data, 4294967291, 4] }
expect:
  verdict: ok
  buffers:
    data: { sha256: "12c59cf28af8fc750c84735161e740f4fede9b5ced8b8d4d701294a79169791f" }
