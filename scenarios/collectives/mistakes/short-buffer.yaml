about: A gather-all's destination has room for one block, and not for every rank's.
program: mistakes.ts
ranks: 4
buffers:
  results: { type: f32, length: 32 }
  values: { type: f32, length: 8, fill: iota }
launch: { kernel: shortBuffer, grid: 1, block: 1, args: [results, values] }
expect:
  verdict: out-of-bounds
  findings: [{ kind: out-of-bounds, message: "needs 128 bytes" }]
