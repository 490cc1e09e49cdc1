program: bulk-copy.cu
device: h100
buffers:
  x: { type: i32, length: 4096, fill: { random: 15, min: -999, max: 999 } }
  y: { type: i32, length: 4096, fill: { random: 16, min: -999, max: 999 } }
  out: { type: i32, length: 4096 }
launch:
  - { kernel: add_tiles, grid: 2, block: 128, args: [x, y, out, 4] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "f8ed898a4d385b385d70ab4c574ad5bece0f67954b4825d4f6733ee4463326f9" }
