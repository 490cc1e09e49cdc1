program: micro-store.cu
device: h100
buffers:
  out: { type: u32, length: 1048576 }
launch:
  - { kernel: store, grid: 1, block: 1024, args: [out, 8, 1048575, 64] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "0bfb6f445edcf1265599e1ea9a3edc0a365a0df6448091eed916f4aeeec6b2b4" }
