about: A warp barrier orders the rounds of the reduction.
program: fixed.cu
flags: [-O0] # so that the steps follow the lines as they are written
device: h100
buffers:
  total: { type: u32, length: 1 }
launch: { kernel: reduce, grid: 1, block: 32, args: [total] }
expect:
  buffers:
    total: [528]
