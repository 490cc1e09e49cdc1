program: app-blur.cu
device: h100
buffers:
  in: { type: u8, length: 524288, fill: iota }
  out: { type: u8, length: 524288 }
launch:
  - { kernel: blur, grid: [32, 64, 1], block: [32, 8, 1], args: [in, out, 1024, 512] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "348674b799f4fa62ca09ffbe34537a4b260ac8b44f8bdc94098b98ffec373e58" }
