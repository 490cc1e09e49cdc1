about: One rank takes itself for the root.
program: mistakes.ts
ranks: 4
buffers:
  results: { type: f32, length: 32 }
  values: { type: f32, length: 8, fill: iota }
launch: { kernel: root, grid: 1, block: 1, args: [results, values] }
expect:
  verdict: protocol
  findings: [{ kind: protocol, message: "disagree about the root" }]
