about: A generic kernel with a dynamic loop, a reduction and an array that its workers share.
program: squares.ts
buffers:
  total: { type: i32, length: 1 }
launch: { kernel: squares, block: 192, args: [total, 200] }
expect:
  buffers:
    total: [2646700]
