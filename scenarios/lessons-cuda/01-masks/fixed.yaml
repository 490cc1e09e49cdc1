about: The ballot is taken where all the lanes are together.
program: fixed.cu
flags: [-O0] # so that the steps follow the lines as they are written
device: toy
buffers:
  values: { type: u32, data: [1, 2, 3, 4] }
  counts: { type: u32, length: 4 }
launch: { kernel: countOdd, grid: 1, block: 4, args: [values, counts] }
expect:
  buffers:
    counts: [2, 2, 2, 2]
    values: [2, 1, 4, 2]
