about: A lock that works on an H100 and hangs wherever a warp runs in lockstep.
program: tally.simt
buffers:
  values: { type: i32, length: 64, fill: iota }
  lock: { type: i32, length: 1 }
  count: { type: i32, length: 1 }
launch: { kernel: tally, grid: 1, block: 64, args: [values, lock, count] }
expect:
  buffers:
    count: [32]
