program: micro-store.cu
device: h100
buffers:
  out: { type: u32, length: 4194304 }
launch:
  - { kernel: store, grid: 132, block: 1024, args: [out, 8, 4194303, 16] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "ba4d5e4e3cf2396bb88cd84c94fa894c17d766cef05820d84539e005e5981af1" }
