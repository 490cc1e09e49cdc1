program: app-gcd.cu
device: h100
buffers:
  out: { type: u32, length: 7680 }
launch:
  - { kernel: gcd, grid: 40, block: 192, args: [out, 24] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "40a39cb63d2a3ce1a14c5f1a8704c435dbc767b5e0272f3c0c9f62c61baeff65" }
