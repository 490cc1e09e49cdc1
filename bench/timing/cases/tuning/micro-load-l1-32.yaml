program: micro-load.cu
device: h100
buffers:
  in: { type: u32, length: 4096, fill: iota }
  out: { type: u32, length: 1024 }
launch:
  - { kernel: load, grid: 1, block: 1024, args: [in, out, 32, 4095, 64] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "6044f05ca9469c37ee0834d7de95afcdc2dc772d20d52aee21037163e55ad80f" }
