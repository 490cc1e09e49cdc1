about: Two server threads see one request, and the slower locks the port after it has been served.
program: calls.ts
device: mi250
bugs: [no-second-look]
host: { threads: 2 }
buffers:
  values: { type: u64, length: 2, fill: iota }
launch: { kernel: increment, grid: 1, block: 2, args: [values] }
expect:
  verdict: protocol
  buffers:
    values: [1, 2]
# Found by `lanewise fuzz`.
schedule:
  version: 1
  turns:
    - 1
    - { agent: r0.server1, steps: 1 }
