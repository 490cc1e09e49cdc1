program: app-sobel.cu
device: h100
buffers:
  in: { type: u8, length: 1048576, fill: iota }
  out: { type: u8, length: 1048576 }
launch:
  - { kernel: sobel, grid: [64, 64, 1], block: [16, 16, 1], args: [in, out, 1024] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "b6fa1866aacde70c5bb862f809e6122f7571560832bd6098e035bd2643f566f6" }
