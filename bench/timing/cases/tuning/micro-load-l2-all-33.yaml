program: micro-load.cu
device: h100
buffers:
  in: { type: u32, length: 1048576, fill: iota }
  out: { type: u32, length: 135168 }
launch:
  - { kernel: load, grid: 132, block: 1024, args: [in, out, 33, 1048575, 32] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "8bcbe2ed568f519851f7b349b8d3af49ac72a321ef7972899a7773d5c059fe31" }
