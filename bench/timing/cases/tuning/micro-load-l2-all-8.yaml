program: micro-load.cu
device: h100
buffers:
  in: { type: u32, length: 1048576, fill: iota }
  out: { type: u32, length: 135168 }
launch:
  - { kernel: load, grid: 132, block: 1024, args: [in, out, 8, 1048575, 32] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "4f386c63cae5be6df9c1050199bb0cf1b6c643d88a9f3fb71c4b297f4801ee1a" }
