about: A double is as large as a buffer's handle, so Polly's size passes by coincidence.
program: scale.ts
runtime: opencl
buffers:
  values: { type: f64, length: 8, fill: iota }
launch:
  kernel: scaleDoubles
  grid: 1
  block: 8
  args: [values, 4, 2.0]
  sizes: polly
expect:
  verdict: ok
  buffers:
    values: [0, 2, 4, 6, 4, 5, 6, 7]
