about: An int is passed for a 64-bit count. CUDA takes the factor's bits as its upper half.
program: scale.ts
runtime: cuda
buffers:
  values: { type: f32, length: 8, fill: iota }
launch:
  kernel: scale
  grid: 1
  block: 8
  args: [values, { i32: 4 }, 2.0]
expect:
  verdict: wrong-result
  findings: [{ kind: launch, severity: warning, message: count }]
  buffers:
    values: [0, 2, 4, 6, 4, 5, 6, 7]
