program: app-insertion-sort.cu
device: h100
buffers:
  out: { type: u32, length: 2048 }
launch:
  - { kernel: median, grid: 16, block: 128, args: [out, 32] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "e96c7b193a112c002a8b346df1dff053a63f6e9d287c7dddc3293c3a3f170f2a" }
