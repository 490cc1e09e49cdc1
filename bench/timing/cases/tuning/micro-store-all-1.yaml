program: micro-store.cu
device: h100
buffers:
  out: { type: u32, length: 4194304 }
launch:
  - { kernel: store, grid: 132, block: 1024, args: [out, 1, 4194303, 31] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "0547e03481c1a51264e93d786d737d740c649ebbed4ce6e61f897d287b4838ca" }
