program: micro-reduction.cu
device: h100
buffers:
  out: { type: u32, length: 1048576 }
launch:
  - { kernel: add, grid: 132, block: 1024, args: [out, 1, 1048575, 32] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "7c7bc67a062b50c032a12eb3b48e602fb9052fb3372f234187467b21365a3c50" }
