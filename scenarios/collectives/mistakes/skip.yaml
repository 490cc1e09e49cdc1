about: One rank runs out of batches first, and the others wait for it.
program: mistakes.ts
ranks: 4
buffers:
  results: { type: f32, length: 32 }
  values: { type: f32, length: 8, fill: iota }
launch: { kernel: skip, grid: 1, block: 1, args: [results, values] }
expect:
  verdict: deadlock
  findings: [{ kind: deadlock, message: "Rank 2 never joins reduceToAll (call 3" }]
