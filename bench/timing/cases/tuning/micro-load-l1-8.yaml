program: micro-load.cu
device: h100
buffers:
  in: { type: u32, length: 4096, fill: iota }
  out: { type: u32, length: 1024 }
launch:
  - { kernel: load, grid: 1, block: 1024, args: [in, out, 8, 4095, 256] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "b35ff80134d5cb22a17219bcad85372e6fe84f0df26d6d847296172298ed9ee5" }
