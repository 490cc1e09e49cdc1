program: app-spmv-scalar.cu
device: h100
buffers:
  values: { type: f32, length: 1048576, fill: 1 }
  x: { type: f32, length: 65536, fill: iota }
  y: { type: f32, length: 16384 }
launch:
  - { kernel: spmv, grid: 128, block: 128, args: [values, x, y, 65535] }
expect:
  verdict: ok
  buffers:
    y: { sha256: "07dba2fd702a2733a1b6403f719ef4482febc818102227b7b24bc6a643c6a171" }
