about: The client reads one reply twice, and falls out of step with the handler.
program: calls.ts
device: mi250
bugs: [missing-acknowledgement]
buffers:
  values: { type: u64, length: 2, fill: iota }
launch: { kernel: converse, grid: 1, block: 2, args: [values] }
expect:
  verdict: protocol
  buffers:
    values: [9, 9]
