program: micro-exchange.cu
device: h100
buffers:
  data: { type: u32, length: 1024, fill: iota }
launch:
  - { kernel: exchange, grid: 1, block: 32, args: [data, 1024] }
expect:
  verdict: ok
  buffers:
    data: { sha256: "e880952d167d89df10262ce5ad81b37a1e56b8a6e90f85aab4ced381e88ca9d6" }
