program: app-transpose-tiled.cu
device: h100
buffers:
  in: { type: f32, length: 4194304, fill: iota }
  out: { type: f32, length: 4194304 }
launch:
  - { kernel: transpose, grid: [64, 64, 1], block: [32, 8, 1], args: [in, out, 2048] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "bec704189354b4874917c163ef262e3559d30d267aebea64bf152764d9b6f104" }
