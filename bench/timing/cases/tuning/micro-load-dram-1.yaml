program: micro-load.cu
device: h100
buffers:
  in: { type: u32, length: 16777216, fill: iota }
  out: { type: u32, length: 270336 }
launch:
  - { kernel: load, grid: 264, block: 1024, args: [in, out, 1, 16777215, 60] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "4832e34ccd46abe7cabd0757543d846255045cdab29c8b7a46449bf0c8ea51cd" }
