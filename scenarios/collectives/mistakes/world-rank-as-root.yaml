about: A rank of the world is given as the root of a smaller team.
program: mistakes.ts
ranks: 4
buffers:
  results: { type: f32, length: 32 }
  values: { type: f32, length: 8, fill: iota }
launch: { kernel: worldRankAsRoot, grid: 1, block: 1, args: [results, values] }
expect:
  verdict: protocol
  findings: [{ kind: protocol, message: "the root is 2, but the team has 2 ranks" }]
