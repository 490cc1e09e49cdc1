about: Each thread folds its OpenMP queries into its word of seen. totals counts critical sections and iterations.
program: openmp-suite.ts
device:
  base: p100
  lanes: 1
buffers:
  seen: { type: u32, length: 2 }
  totals: { type: u32, length: 2 }
  paths: { type: u32, length: 2 }
launch:
  kernel: nest
  grid: 1
  block: 2
  args: [ seen, totals, paths ]
expect:
  verdict: ok
  buffers: { seen: [ 256283461, 3359873345 ], totals: [ 0, 2 ] }
bugs: [ dispatch-table-freed ]
schedule:
  version: 1
