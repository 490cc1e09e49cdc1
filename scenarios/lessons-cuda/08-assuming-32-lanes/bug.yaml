about: A sum written for 32 lanes misses half of a wavefront of 64.
program: bug.cu
flags: [-O0] # so that the steps follow the lines as they are written
device: mi250
buffers:
  total: { type: u32, length: 1 }
launch: { kernel: reduce, grid: 1, block: 64, args: [total] }
expect:
  verdict: { mi250: wrong-result, toy: wrong-result, default: ok }
  buffers:
    total: [2080]
