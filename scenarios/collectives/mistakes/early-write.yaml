about: A rank reuses a reduction's source before it has waited for the event.
program: mistakes.ts
ranks: 4
buffers:
  results: { type: f32, length: 32 }
  values: { type: f32, length: 8, fill: iota }
launch: { kernel: earlyWrite, grid: 1, block: 1, args: [results, values] }
expect:
  verdict: race
  findings: [{ kind: race, message: "writes values[3] while it is the source" }]
