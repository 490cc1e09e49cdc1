about: Warps wait for the SPMD flag before they read it.
program: barriers.ts
buffers:
  words: { type: i32, length: 128 }
launch: { kernel: spmd, block: 128, args: [words, 128] }
expect:
  buffers:
    words: [128, 127, 126, 125]
