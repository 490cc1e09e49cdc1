about: Warps read the SPMD flag while thread 0 writes it.
program: barriers.ts
bugs: [mode-read-too-early]
buffers:
  words: { type: i32, length: 128 }
launch: { kernel: spmd, block: 128, args: [words, 128] }
expect:
  verdict: race
  buffers:
    words: [128, 127, 126, 125]
