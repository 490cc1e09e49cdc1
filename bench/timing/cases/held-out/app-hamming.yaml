program: app-hamming.cu
device: h100
buffers:
  codes: { type: u32, length: 8192, fill: iota }
  out: { type: u32, length: 8192 }
launch:
  - { kernel: nearest, grid: 64, block: 128, args: [codes, out, 512] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "439728a233bfd86b829247f6982a7f236768e0e1228a72e5cacd17e6ba1783ec" }
