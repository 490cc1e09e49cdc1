program: micro-store.cu
device: h100
buffers:
  out: { type: u32, length: 16777216 }
launch:
  - { kernel: store, grid: 132, block: 1024, args: [out, 1, 16777215, 124] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "73115eba3e9d5fad1424006f719784fd92ba181581aebf45c94ddf60d78f7d20" }
