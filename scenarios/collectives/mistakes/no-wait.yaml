about: A rank ends without waiting for an event.
program: mistakes.ts
ranks: 4
buffers:
  results: { type: f32, length: 32 }
  values: { type: f32, length: 8, fill: iota }
launch: { kernel: noWait, grid: 1, block: 1, args: [results, values] }
expect:
  verdict: protocol
  findings: [{ kind: protocol, message: "ends without waiting" }]
