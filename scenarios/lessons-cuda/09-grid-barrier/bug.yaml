about: Resident blocks wait at a barrier for blocks that cannot start.
program: bug.cu
device: toy
buffers:
  arrivals: { type: u32, length: 1 }
  partial: { type: u32, length: 1 }
  total: { type: u32, length: 1 }
launch: { kernel: sum, grid: 20, block: 1, args: [arrivals, partial, total] }
expect:
  verdict: { toy: deadlock, default: ok }
  buffers:
    total: [40]
