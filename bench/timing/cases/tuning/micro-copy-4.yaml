program: micro-copy.cu
device: h100
buffers:
  in: { type: u32, length: 1048576, fill: iota }
  out: { type: u32, length: 1048576 }
launch:
  - { kernel: copy, grid: 132, block: 1024, args: [in, out, 262144] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "1f7a6345e9b0e88fbda1b3deadf54bb6f18ccbf548a244bf2de33179c243c0ff" }
