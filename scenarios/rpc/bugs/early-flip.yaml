about: One lane flips the outbox while the other has yet to write its packet.
program: calls.ts
device: h100
bugs: [early-flip]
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
    - { agent: r0.k0.b0.w0, apart: 1 }
    - { agent: r0.k0.b0.w0, apart: 1 }
