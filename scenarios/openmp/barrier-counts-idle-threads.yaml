about: Threads outside a region take its barrier for the region's end.
program: barriers.ts
bugs: [barrier-counts-idle-threads]
buffers:
  words: { type: i32, length: 40 }
launch: { kernel: spmd, block: 128, args: [words, 40] }
expect:
  verdict: barrier-divergence
  buffers:
    words: [40, 39, 38, 37]
