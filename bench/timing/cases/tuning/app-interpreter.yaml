program: app-interpreter.cu
device: h100
buffers:
  out: { type: u32, length: 2560 }
launch:
  - { kernel: interpret, grid: 20, block: 128, args: [out, 256] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "802dad8f5fec093269330b3fdedc6e984f8010994df9e88bbb686313c4ee2156" }
