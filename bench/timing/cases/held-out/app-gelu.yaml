program: app-gelu.cu
device: h100
buffers:
  data: { type: f32, length: 2097152, fill: 0.75 }
launch:
  - { kernel: gelu, grid: 8192, block: 256, args: [data, 2097152] }
expect:
  verdict: ok
  buffers:
    data: { sha256: "3f81a14d58ba2b4c277c111a0964eab2686e9347ebb668455557515299915ba2" }
