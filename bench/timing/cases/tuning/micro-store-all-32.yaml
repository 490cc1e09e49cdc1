program: micro-store.cu
device: h100
buffers:
  out: { type: u32, length: 4194304 }
launch:
  - { kernel: store, grid: 132, block: 1024, args: [out, 32, 4194303, 16] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "5a613f1974a74d84ff8192b9fead9c1579f00499c9a69d331df1fbf5f9fde1a7" }
