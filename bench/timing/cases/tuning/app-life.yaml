program: app-life.cu
device: h100
buffers:
  cells: { type: u32, length: 16384, fill: iota }
launch:
  - { kernel: life, grid: 16, block: [32, 32, 1], args: [cells, 48] }
expect:
  verdict: ok
  buffers:
    cells: { sha256: "e1b66ccc5bb37d1cb32987b2c1ebb0044dcd464f63fafe6146748e3ca81124b7" }
