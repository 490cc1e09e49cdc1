about: One rank makes blocking calls on two teams in the other order.
program: mistakes.ts
ranks: 4
buffers:
  results: { type: f32, length: 32 }
  values: { type: f32, length: 8, fill: iota }
launch: { kernel: crossedTeams, grid: 1, block: 1, args: [results, values] }
expect:
  verdict: deadlock
  findings: [{ kind: deadlock, message: "wait for each other in different calls" }]
