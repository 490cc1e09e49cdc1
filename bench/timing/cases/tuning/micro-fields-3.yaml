program: micro-fields.cu
device: h100
buffers:
  out: { type: u32, length: 4194304 }
launch:
  - { kernel: fields, grid: 132, block: 1024, args: [out, 3, 8] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "f0c304e32727df735ff1f3d0fac2f025ec6069c094ac787d102920ed100a332e" }
