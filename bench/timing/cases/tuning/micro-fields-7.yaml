program: micro-fields.cu
device: h100
buffers:
  out: { type: u32, length: 4194304 }
launch:
  - { kernel: fields, grid: 132, block: 1024, args: [out, 7, 4] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "3b8ffcb689ee63c3afa54950fc53e43e9cb11445358e0da7ae1daa1a3ee57da5" }
