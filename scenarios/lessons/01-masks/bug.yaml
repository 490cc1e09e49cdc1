about: A ballot inside a branch sees only the lanes on its own side.
program: bug.ts
device: toy
buffers:
  values: { type: u32, data: [1, 2, 3, 4] }
  counts: { type: u32, length: 4 }
launch: { kernel: countOdd, grid: 1, block: 4, args: [values, counts] }
expect:
  verdict: wrong-result
  buffers:
    counts: [2, 2, 2, 2]
    values: [2, 1, 4, 2]
