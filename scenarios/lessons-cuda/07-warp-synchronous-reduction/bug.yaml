about: A reduction counts on the lanes of a warp running in lockstep.
program: bug.cu
flags: [-O0] # so that the steps follow the lines as they are written
device: h100
buffers:
  total: { type: u32, length: 1 }
launch: { kernel: reduce, grid: 1, block: 32, args: [total] }
expect:
  verdict: { h100: race, toy: race, default: ok }
  buffers:
    total: [528]
