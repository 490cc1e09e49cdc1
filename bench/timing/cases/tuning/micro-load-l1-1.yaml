program: micro-load.cu
device: h100
buffers:
  in: { type: u32, length: 4096, fill: iota }
  out: { type: u32, length: 1024 }
launch:
  - { kernel: load, grid: 1, block: 1024, args: [in, out, 1, 4095, 1024] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "80e6f7809d0657099b0841511c0a495bfa0489252f3e9ebbaefea7cca881aa49" }
