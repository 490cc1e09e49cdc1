program: micro-store.cu
device: h100
buffers:
  out: { type: u32, length: 1048576 }
launch:
  - { kernel: store, grid: 1, block: 1024, args: [out, 1, 1048575, 256] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "6b2b66d41dcfea46a49a86b7bf01517293006d161133b443a382aa34ca61fd23" }
