program: app-column-sums.cu
device: h100
buffers:
  a: { type: f32, length: 2097152, fill: 1 }
  out: { type: f32, length: 2048 }
launch:
  - { kernel: columns, grid: 16, block: 128, args: [a, out, 2048, 1024] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "48a2cc41d7068853da7116976975af191f52a4d6186e306b18f6afd366b234ea" }
