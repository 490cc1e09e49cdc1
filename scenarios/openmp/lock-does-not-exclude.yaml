about: Four warps share a critical section whose lock lets them all in.
program: tally.ts
bugs: [lock-does-not-exclude]
buffers:
  count: { type: i32, length: 1 }
launch: { kernel: tally, block: 128, args: [count] }
expect:
  verdict: race
  buffers:
    count: [128]
