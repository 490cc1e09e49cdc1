about: The lanes of a warp take turns at the lock.
program: fixed.cu
device: toy
buffers:
  lock: { type: u32, length: 1 }
  total: { type: u32, length: 1 }
launch: { kernel: increment, grid: 1, block: 4, args: [lock, total] }
expect:
  buffers:
    total: [4]
