program: micro-shuffle-throughput.cu
device: h100
buffers:
  data: { type: u32, length: 1024, fill: iota }
launch:
  - { kernel: shuffles, grid: 1, block: 1024, args: [data, 64] }
expect:
  verdict: ok
  buffers:
    data: { sha256: "ad7facb2586fc6e966c004d7d1d16b024f5805ff7cb47c7a85dabd8b48892ca7" }
