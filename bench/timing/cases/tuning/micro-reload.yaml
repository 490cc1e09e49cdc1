program: micro-reload.cu
device: h100
buffers:
  data: { type: u32, length: 65536 }
launch:
  - { kernel: reload, grid: 1, block: 256, args: [data, 256] }
expect:
  verdict: ok
  buffers:
    data: { sha256: "c5367f7dac21ed860a0ef6d1a1589549a2e9f60e6c332bd37a29dcab31879ca8" }
