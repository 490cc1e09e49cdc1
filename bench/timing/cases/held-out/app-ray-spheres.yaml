program: app-ray-spheres.cu
device: h100
buffers:
  out: { type: f32, length: 32768 }
launch:
  - { kernel: trace, grid: [16, 16, 1], block: [16, 8, 1], args: [out, 64] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "739355830ac972fbf25785e227d0a5a6fb011be6d7edd4851bc4d7c01311835d" }
