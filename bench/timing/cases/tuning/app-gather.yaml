program: app-gather.cu
device: h100
buffers:
  table: { type: u32, length: 8388608, fill: iota }
  out: { type: u32, length: 1048576 }
launch:
  - { kernel: gather, grid: 4096, block: 256, args: [table, out, 8388607] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "29eb82c3202966f7700f2b12fc2bb3d48e51c076da8a62cdee753afc6ad493c2" }
