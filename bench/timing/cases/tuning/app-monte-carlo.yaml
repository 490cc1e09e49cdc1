program: app-monte-carlo.cu
device: h100
buffers:
  hits: { type: u32, length: 10240 }
launch:
  - { kernel: darts, grid: 40, block: 256, args: [hits, 512] }
expect:
  verdict: ok
  buffers:
    hits: { sha256: "057bce5c853860ec3cf942b01eceda490e42bffc81397e3c266a0b6bd1e2c20b" }
