about: A local-memory argument has no value, only a size.
program: reverse.ts
runtime: opencl
buffers:
  values: { type: i32, length: 8, fill: iota }
launch: { kernel: reverse, grid: 1, block: 8, args: [values, { local: 32 }] }
expect:
  verdict: ok
  buffers:
    values: [7, 6, 5, 4, 3, 2, 1, 0]
