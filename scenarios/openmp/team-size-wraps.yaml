about: A generic block of 16 threads shares a loop among four billion, so most iterations never run.
program: fill.ts
bugs: [team-size-wraps]
buffers:
  words: { type: i32, length: 20 }
launch: { kernel: fill, block: 16, args: [words, 20] }
expect:
  verdict: wrong-result
  buffers:
    words: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
