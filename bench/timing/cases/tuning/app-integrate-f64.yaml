program: app-integrate-f64.cu
device: h100
buffers:
  out: { type: f64, length: 15360 }
launch:
  - { kernel: integrate, grid: 60, block: 256, args: [out, 128] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "6b4701fe2808a89acee234cb65321344b4c0b2cc43d39143f80239204d34de6b" }
