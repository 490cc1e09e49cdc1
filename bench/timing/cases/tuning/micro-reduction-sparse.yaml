program: micro-reduction.cu
device: h100
buffers:
  out: { type: u32, length: 1048576 }
launch:
  - { kernel: add, grid: 132, block: 1024, args: [out, 33, 1048575, 8] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "53447b0196de1a45b2c87f41e44c4f4820dba40869725179c2f8cf5a3014ab1c" }
