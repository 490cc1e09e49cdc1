program: app-black-scholes.cu
device: h100
buffers:
  in: { type: u32, length: 262144, fill: iota }
  out: { type: f32, length: 262144 }
launch:
  - { kernel: price, grid: 66, block: 256, args: [in, out, 262144] }
