program: app-newton-f64.cu
device: h100
buffers:
  out: { type: f64, length: 8192 }
launch:
  - { kernel: roots, grid: 32, block: 256, args: [out, 32] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "da5421e68305d387b0f5a7aa3226b10aa063d119217b85d44ad985ae041836e3" }
