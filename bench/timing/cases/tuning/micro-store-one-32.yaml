program: micro-store.cu
device: h100
buffers:
  out: { type: u32, length: 1048576 }
launch:
  - { kernel: store, grid: 1, block: 1024, args: [out, 32, 1048575, 32] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "e8d2b67a8e66447752573d40d60bb1614e58cbd6d84defda2969f00b21a579f8" }
