program: app-edit-distance.cu
device: h100
buffers:
  text: { type: u8, length: 49152, fill: iota }
  out: { type: u32, length: 1536 }
launch:
  - { kernel: distance, grid: 24, block: 64, args: [text, out, 32] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "bb908e6ec7e0dfc24cfff07ebb4d5ad51050e776ed6b079c9e36cc8d3ebf7ab3" }
