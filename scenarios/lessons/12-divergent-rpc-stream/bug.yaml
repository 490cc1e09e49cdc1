about: Streams of different lengths leave some lanes with a stale RPC mailbox.
program: bug.ts
bugs: [stale-outbox]
device: toy
buffers:
  sizes: { type: u32, data: [65, 65, 64, 64] }
  echoed: { type: u32, length: 4 }
launch: { kernel: echo, grid: 1, block: 4, args: [sizes, echoed] }
expect:
  verdict: deadlock
  buffers:
    echoed: [65, 65, 64, 64]
