about: The server gives a port back between two lanes' loads of the inbox, so only one of them opens it.
program: calls.ts
device: h100
bugs: [split-mailbox-load]
buffers:
  values: { type: u64, length: 2, fill: iota }
launch: { kernel: notifyThenIncrement, grid: 1, block: 2, args: [values] }
expect:
  verdict: protocol
  buffers:
    values: [1, 2]
# Found by `lanewise fuzz`.
schedule:
  version: 1
  turns:
    - 1
    - { agent: r0.k0.b0.w0, steps: 5 }
    - { agent: r0.k0.b0.w0, lanes: 0 }
