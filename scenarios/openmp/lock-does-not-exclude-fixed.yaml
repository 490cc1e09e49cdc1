about: Four warps add to one counter inside a critical section, and lose no update.
program: tally.ts
buffers:
  count: { type: i32, length: 1 }
launch: { kernel: tally, block: 128, args: [count] }
expect:
  buffers:
    count: [128]
