program: app-lorenz.cu
device: h100
buffers:
  out: { type: f32, length: 25600 }
launch:
  - { kernel: lorenz, grid: 100, block: 256, args: [out, 256] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "14517a3ac228b2759948823c635483df5f4834b7321bd5686d91c4c26b323be5" }
