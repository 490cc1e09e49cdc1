program: app-histogram-global.cu
device: h100
buffers:
  in: { type: u32, length: 262144, fill: iota }
  bins: { type: u32, length: 1024 }
launch:
  - { kernel: histogram, grid: 1024, block: 256, args: [in, bins] }
expect:
  verdict: ok
  buffers:
    bins: { sha256: "3855e33eea67e7894e2e9b55f23819f85af77c8d364401fcf6cd94f4486d547b" }
