about: An int is passed for a 64-bit count. OpenCL checks the size and refuses it.
program: scale.ts
runtime: opencl
buffers:
  values: { type: f32, length: 8, fill: iota }
launch:
  kernel: scale
  grid: 1
  block: 8
  args: [values, { i32: 4 }, 2.0]
expect:
  verdict: launch
  findings: [{ kind: launch, message: CL_INVALID_ARG_SIZE }]
  buffers:
    values: [0, 2, 4, 6, 4, 5, 6, 7]
