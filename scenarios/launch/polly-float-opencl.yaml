about: Polly declares an array by its element's size, and OpenCL refuses 4 bytes for a buffer.
program: scale.ts
runtime: opencl
buffers:
  values: { type: f32, length: 8, fill: iota }
launch:
  kernel: scale
  grid: 1
  block: 8
  args: [values, 4, 2.0]
  sizes: polly
expect:
  verdict: launch
  findings: [{ kind: launch, message: CL_INVALID_ARG_SIZE }]
  buffers:
    values: [0, 2, 4, 6, 4, 5, 6, 7]
