program: micro-exchange.cu
device: h100
buffers:
  data: { type: u32, length: 1024, fill: iota }
launch:
  - { kernel: exchange, grid: 1, block: 1024, args: [data, 512] }
expect:
  verdict: ok
  buffers:
    data: { sha256: "bfaada99cc56cf1d20c240f6746b5b1afdc04eb33c71603060ed946e34aa5041" }
