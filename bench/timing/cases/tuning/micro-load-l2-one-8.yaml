program: micro-load.cu
device: h100
buffers:
  in: { type: u32, length: 262144, fill: iota }
  out: { type: u32, length: 1024 }
launch:
  - { kernel: load, grid: 1, block: 1024, args: [in, out, 8, 262143, 256] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "94b875f49e9b20494bd814b25a441fa74de5e0c3f8cd2caf9e9bb4f9a90da82b" }
