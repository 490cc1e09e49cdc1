program: micro-wide-shared.cu
device: h100
buffers:
  out: { type: f32, length: 512 }
launch:
  - { kernel: wide, grid: 1, block: 512, args: [out, 0, 256] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "7985a23f114ea7ca6982967ee0d32a6819907916a1b812ddd748eb13ab628f2f" }
