about: The local memory is sized in elements, where OpenCL wants bytes.
program: reverse.ts
runtime: opencl
buffers:
  values: { type: i32, length: 8, fill: iota }
launch: { kernel: reverse, grid: 1, block: 8, args: [values, { local: 8 }] }
expect:
  verdict: out-of-bounds
  buffers:
    values: [7, 6, 5, 4, 3, 2, 1, 0]
