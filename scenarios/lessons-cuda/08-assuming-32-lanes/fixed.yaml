about: The sum takes its width from warpSize.
program: fixed.cu
flags: [-O0] # so that the steps follow the lines as they are written
device: mi250
buffers:
  total: { type: u32, length: 1 }
launch: { kernel: reduce, grid: 1, block: 64, args: [total] }
expect:
  buffers:
    total: [2080]
