about: The root reads a gather that has OUT_NOSYNC, with no barrier after it.
program: mistakes.ts
ranks: 4
buffers:
  results: { type: f32, length: 32 }
  values: { type: f32, length: 8, fill: iota }
launch: { kernel: earlyRead, grid: 1, block: 1, args: [results, values] }
expect:
  verdict: race
  findings: [{ kind: race, message: "under OUT_NOSYNC" }]
