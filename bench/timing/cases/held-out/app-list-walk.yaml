program: app-list-walk.cu
device: h100
buffers:
  next: { type: u32, length: 1048576, fill: iota }
  out: { type: u32, length: 8192 }
launch:
  - { kernel: walk, grid: 64, block: 128, args: [next, out, 96] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "e094b2684ca9eccb991aa3c886cff69794e20c8d3ca2e5339a609b6f301d7887" }
