program: micro-store.cu
device: h100
buffers:
  out: { type: u32, length: 1048576 }
launch:
  - { kernel: store, grid: 132, block: 1024, args: [out, 33, 1048575, 16] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "0abd34e81866c56a09904565070e9e929e0ae889e79b6dd186510030f6e1478c" }
