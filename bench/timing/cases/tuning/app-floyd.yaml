program: app-floyd.cu
device: h100
buffers:
  cost: { type: u32, length: 16384, fill: iota }
launch:
  - { kernel: floyd, grid: 4, block: [32, 32, 1], args: [cost, 64] }
expect:
  verdict: ok
  buffers:
    cost: { sha256: "9e9db0aa0723e7c534066c4e3b52c0e58a5d7a26cc178d873faee591dcd29ac0" }
