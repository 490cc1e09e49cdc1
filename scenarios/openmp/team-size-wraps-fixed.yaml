about: A generic block with no workers runs its region on the main thread.
program: fill.ts
buffers:
  words: { type: i32, length: 20 }
launch: { kernel: fill, block: 16, args: [words, 20] }
expect:
  buffers:
    words: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
