program: micro-load.cu
device: h100
buffers:
  in: { type: u32, length: 33554432, fill: 1 }
  out: { type: u32, length: 270336 }
launch:
  - { kernel: load, grid: 264, block: 1024, args: [in, out, 32, 33554431, 4] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "1c9763cbb02511888aeb93ef6fee77f36d72281e0972daf7f5905268cf6af502" }
