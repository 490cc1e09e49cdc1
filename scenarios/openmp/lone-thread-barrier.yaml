about: A team of one waits at a barrier for ever.
program: barriers.ts
device: mi250
bugs: [lone-thread-barrier]
buffers:
  words: { type: i32, length: 1 }
launch: { kernel: generic, block: 128, args: [words, 1] }
expect:
  verdict: deadlock
  buffers:
    words: [1]
