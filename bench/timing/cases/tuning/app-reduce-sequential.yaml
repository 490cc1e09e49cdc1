program: app-reduce-sequential.cu
device: h100
buffers:
  in: { type: u32, length: 2097152, fill: iota }
  out: { type: u32, length: 4096 }
launch:
  - { kernel: reduce, grid: 4096, block: 256, args: [in, out] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "83a07f128de05e90ed30519726db56c3eb97280ef233a59d6708b542305bb5df" }
