program: micro-reduction.cu
device: h100
buffers:
  out: { type: u32, length: 1048576 }
launch:
  - { kernel: add, grid: 132, block: 256, args: [out, 1, 31, 32] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "6148dbf4024a30d95385123bdfab5b430b06ba200b3df74a29446bd9b8400e25" }
