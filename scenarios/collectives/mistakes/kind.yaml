about: One rank gathers while the others reduce.
program: mistakes.ts
ranks: 4
buffers:
  results: { type: f32, length: 32 }
  values: { type: f32, length: 8, fill: iota }
launch: { kernel: kind, grid: 1, block: 1, args: [results, values] }
expect:
  verdict: protocol
  findings: [{ kind: protocol, message: "disagree about the kind" }]
