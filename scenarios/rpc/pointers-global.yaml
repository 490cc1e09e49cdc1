about: The client's pointers name the global address space, so none of its accesses is flat.
program: increment.ts
device: mi250
buffers:
  values: { type: u64, length: 64, fill: iota }
launch: { kernel: increment, grid: 1, block: 64, args: [values] }
expect:
  buffers:
    values: [1, 2, 3, 4]
  stats: { genericAccesses: 0, lgkmcntWaits: { max: 9 } }
