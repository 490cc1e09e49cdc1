about: One rank makes two broadcasts of one shape in the other order, which GASNet would not notice.
program: mistakes.ts
ranks: 4
buffers:
  weights: { type: f32, length: 4, fill: 1 }
  biases: { type: f32, length: 4, fill: 2 }
launch: { kernel: order, grid: 1, block: 1, args: [weights, biases] }
expect:
  verdict: protocol
  findings: [{ kind: protocol, message: "in a different order" }]
