program: app-walsh.cu
device: h100
buffers:
  data: { type: i32, length: 1081344, fill: iota }
launch:
  - { kernel: walsh, grid: 264, block: 512, args: [data, 4096] }
expect:
  verdict: ok
  buffers:
    data: { sha256: "6aab9f2295a30c7ff5bde3fc718b61850a0d3b5253af772ca196cdbd645cd11e" }
