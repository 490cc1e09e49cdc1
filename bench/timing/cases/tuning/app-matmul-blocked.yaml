program: app-matmul-blocked.cu
device: h100
buffers:
  a: { type: f32, length: 98304, fill: 1 }
  b: { type: f32, length: 98304, fill: 2 }
  c: { type: f32, length: 147456 }
launch:
  - { kernel: matmul, grid: [6, 6, 1], block: [16, 16, 1], args: [a, b, c, 384, 256] }
expect:
  verdict: ok
  buffers:
    c: { sha256: "89f1750a42d97b368ca099605ff7919af42a13698c9a3fffcb21430b8789a0de" }
