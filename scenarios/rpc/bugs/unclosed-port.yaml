about: The first call keeps its lock, and the second finds no port left.
program: calls.ts
device: mi250
bugs: [unclosed-port]
buffers:
  values: { type: u64, length: 2, fill: iota }
launch: { kernel: notifyThenIncrement, grid: 1, block: 2, args: [values] }
expect:
  verdict: protocol
  buffers:
    values: [1, 2]
