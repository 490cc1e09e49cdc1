about: A warp spins for the only port, while the warp that holds it is never run again.
program: calls.ts
device: { base: mi250, progress: unfair }
bugs: [one-port]
buffers:
  values: { type: u64, length: 4, fill: iota }
launch: { kernel: increment, grid: 2, block: 2, args: [values] }
expect:
  verdict: deadlock
  buffers:
    values: [1, 2, 3, 4]
