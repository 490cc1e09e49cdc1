program: app-scatter.cu
device: h100
buffers:
  in: { type: u32, length: 1048576, fill: iota }
  out: { type: u32, length: 1048576 }
launch:
  - { kernel: scatter, grid: 4096, block: 256, args: [in, out, 1048575] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "58b60dd6b8fdd0e819398e481af11efa9d6674c121408bd6d1a76578cb2f849c" }
