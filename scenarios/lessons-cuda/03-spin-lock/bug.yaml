about: The lane that holds a lock is parked while the rest of its warp spins.
program: bug.cu
device: toy
buffers:
  lock: { type: u32, length: 1 }
  total: { type: u32, length: 1 }
launch: { kernel: increment, grid: 1, block: 4, args: [lock, total] }
expect:
  verdict: { h100: ok, default: deadlock }
  buffers:
    total: [4]
