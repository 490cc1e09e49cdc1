about: The last block to arrive does the final step, and none waits.
program: fixed.cu
device: toy
buffers:
  arrivals: { type: u32, length: 1 }
  partial: { type: u32, length: 1 }
  total: { type: u32, length: 1 }
launch: { kernel: sum, grid: 20, block: 1, args: [arrivals, partial, total] }
expect:
  buffers:
    total: [40]
