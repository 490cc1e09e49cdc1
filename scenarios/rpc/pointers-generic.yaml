about: With generic pointers the results are the same, but every access to the shared buffer is flat and waits on both counters.
program: increment.ts
device: mi250
host: { variants: [generic-pointers] }
buffers:
  values: { type: u64, length: 64, fill: iota }
launch: { kernel: increment, grid: 1, block: 64, args: [values] }
expect:
  buffers:
    values: [1, 2, 3, 4]
  stats: { genericAccesses: { min: 10 }, lgkmcntWaits: { min: 12 } }
