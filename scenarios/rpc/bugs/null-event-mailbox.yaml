about: The first ring of a doorbell that cannot interrupt stores through a null pointer.
program: calls.ts
device: mi250
bugs: [null-event-mailbox]
buffers:
  values: { type: u64, length: 2, fill: iota }
launch: { kernel: increment, grid: 1, block: 2, args: [values] }
expect:
  verdict: out-of-bounds
  buffers:
    values: [1, 2]
