about: With no release fence before the flip, the server may see the packets as they were.
program: calls.ts
device: mi250
bugs: [unfenced-flip]
buffers:
  values: { type: u64, length: 2, fill: iota }
launch: { kernel: increment, grid: 1, block: 2, args: [values] }
expect:
  verdict: race
  buffers:
    values: [1, 2]
