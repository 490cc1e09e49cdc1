about: The main thread's neighbours open the barrier for it, and the workers leave before there is work.
program: fill.ts
device: mi250
bugs: [main-warp-serves]
buffers:
  words: { type: i32, length: 8 }
launch: { kernel: fill, block: 128, args: [words, 8] }
expect:
  verdict: wrong-result
  buffers:
    words: [1, 2, 3, 4, 5, 6, 7, 8]
