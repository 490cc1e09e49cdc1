program: micro-reduction.cu
device: h100
buffers:
  out: { type: u32, length: 1048576 }
launch:
  - { kernel: add, grid: 1, block: 1024, args: [out, 33, 1048575, 32] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "72048cf8973bb91533d270b79b61bbc8a78869ab1ea2e4803f2c631242006219" }
