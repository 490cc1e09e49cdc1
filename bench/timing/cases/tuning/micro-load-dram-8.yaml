program: micro-load.cu
device: h100
buffers:
  in: { type: u32, length: 33554432, fill: 1 }
  out: { type: u32, length: 270336 }
launch:
  - { kernel: load, grid: 264, block: 1024, args: [in, out, 8, 33554431, 12] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "c05a8e8a43de79193f8d08fe675146f088f3b136f69e8183d4ab0566e5c74a91" }
