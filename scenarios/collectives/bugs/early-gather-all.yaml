about: Gather-all broadcasts the root's buffer before the puts have landed in it.
program: triggers.ts
bugs: [early-gather-all]
ranks: 3
buffers:
  results: { type: u32, length: 18 }
  values: { type: u32, length: 6, fill: iota }
launch: { kernel: gatherAllInSegment, grid: 1, block: 1, args: [results, values] }
expect:
  verdict: wrong-result
  buffers:
    results: [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3]
