about: The main thread's neighbours stay out of the worker loop.
program: fill.ts
device: mi250
buffers:
  words: { type: i32, length: 8 }
launch: { kernel: fill, block: 128, args: [words, 8] }
expect:
  buffers:
    words: [1, 2, 3, 4, 5, 6, 7, 8]
