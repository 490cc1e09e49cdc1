about: CUDA never reads the sizes, so Polly's wrong one does no harm.
program: scale.ts
runtime: cuda
buffers:
  values: { type: f32, length: 8, fill: iota }
launch:
  kernel: scale
  grid: 1
  block: 8
  args: [values, 4, 2.0]
  sizes: polly
expect:
  verdict: ok
  buffers:
    values: [0, 2, 4, 6, 4, 5, 6, 7]
