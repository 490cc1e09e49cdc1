about: A team of one passes a barrier at once.
program: barriers.ts
device: mi250
buffers:
  words: { type: i32, length: 1 }
launch: { kernel: generic, block: 128, args: [words, 1] }
expect:
  buffers:
    words: [1]
