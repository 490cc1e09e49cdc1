program: micro-reduction.cu
device: h100
buffers:
  out: { type: u32, length: 1048576 }
launch:
  - { kernel: add, grid: 132, block: 256, args: [out, 33, 255, 16] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "3f594532821a5e94b877b2292193f1b3b13d859c93bf86226e4b94c28b6d97cd" }
