about: A barrier waits only for the 40 threads of its region.
program: barriers.ts
buffers:
  words: { type: i32, length: 40 }
launch: { kernel: spmd, block: 128, args: [words, 40] }
expect:
  buffers:
    words: [40, 39, 38, 37]
