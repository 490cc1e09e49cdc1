program: app-spmv-vector.cu
device: h100
buffers:
  values: { type: f32, length: 2097152, fill: 1 }
  columns: { type: u32, length: 2097152, fill: iota }
  x: { type: f32, length: 65536, fill: 1 }
  y: { type: f32, length: 16384 }
launch:
  - { kernel: spmv, grid: 2048, block: 256, args: [values, columns, x, y] }
expect:
  verdict: ok
  buffers:
    y: { sha256: "05d6081b0f1cdc42fdf218f1947e0ab8704d2ed7d4c5a99b480f7b8e00743d03" }
