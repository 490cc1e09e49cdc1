about: The count is passed as 64 bits, which suits both runtimes.
program: scale.ts
runtime: opencl
buffers:
  values: { type: f32, length: 8, fill: iota }
launch:
  kernel: scale
  grid: 1
  block: 8
  args: [values, { i64: 4 }, 2.0]
expect:
  verdict: ok
  buffers:
    values: [0, 2, 4, 6, 4, 5, 6, 7]
