program: app-convolution.cu
device: h100
buffers:
  in: { type: f32, length: 262208, fill: iota }
  taps: { type: f32, length: 33, fill: 0.5 }
  out: { type: f32, length: 262144 }
launch:
  - { kernel: convolve, grid: 1024, block: 256, args: [in, taps, out, 33] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "53c20309ee963e2175ac6361d10358b51acce80c785233f443a594e1de2c1e40" }
