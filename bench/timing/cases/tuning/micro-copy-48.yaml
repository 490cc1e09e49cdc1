program: micro-copy.cu
device: h100
buffers:
  in: { type: u32, length: 12582912, fill: iota }
  out: { type: u32, length: 12582912 }
launch:
  - { kernel: copy, grid: 264, block: 1024, args: [in, out, 3145728] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "94e8ce7b8fe90b02563174a2715cdc7e73932a5bd990cf1ab1a84e2b9b041926" }
