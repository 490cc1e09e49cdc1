about: The host expects 64 lanes in a wave of 32, so the second wave's packets land in the first port.
program: calls.ts
device: rx7900
bugs: [wrong-wave-size]
buffers:
  values: { type: u64, length: 4, fill: iota }
launch: { kernel: increment, grid: 2, block: 2, args: [values] }
expect:
  verdict: protocol
  buffers:
    values: [1, 2, 3, 4]
