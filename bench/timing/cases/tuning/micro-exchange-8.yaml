program: micro-exchange.cu
device: h100
buffers:
  data: { type: u32, length: 1024, fill: iota }
launch:
  - { kernel: exchange, grid: 1, block: 256, args: [data, 1024] }
expect:
  verdict: ok
  buffers:
    data: { sha256: "38be48575572d8a684f234554f345dbb0b4fa9b73ece3a28860bfc5bc8aa9d39" }
