about: Every lane stays in the stream until the longest has ended.
program: fixed.ts
device: toy
buffers:
  sizes: { type: u32, data: [65, 65, 64, 64] }
  echoed: { type: u32, length: 4 }
launch: { kernel: echo, grid: 1, block: 4, args: [sizes, echoed] }
expect:
  buffers:
    echoed: [65, 65, 64, 64]
