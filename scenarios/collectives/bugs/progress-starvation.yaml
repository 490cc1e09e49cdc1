about: A rank's call is complete with its last send still to make, and it stops polling.
program: triggers.ts
bugs: [progress-starvation]
ranks: 2
collectives: { scratch: 128 }
buffers:
  results: { type: u32, length: 64 }
  values: { type: u32, length: 64, fill: iota }
launch: { kernel: segmentedSum, grid: 1, block: 1, args: [results, values] }
expect:
  verdict: deadlock
  buffers:
    results@0: [0, 2, 4, 6]
