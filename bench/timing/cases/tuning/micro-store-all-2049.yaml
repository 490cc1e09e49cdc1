program: micro-store.cu
device: h100
buffers:
  out: { type: u32, length: 4194304 }
launch:
  - { kernel: store, grid: 132, block: 1024, args: [out, 2049, 4194303, 16] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "efb52b6b4c9568446fc10966fa839fdb824dd2cf0369ae1c7e03e7823dcbe96d" }
