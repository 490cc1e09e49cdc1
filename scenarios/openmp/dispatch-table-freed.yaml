about: Thread 0 leaves a dynamic loop first, and frees the table that the others still read.
program: squares.ts
bugs: [dispatch-table-freed]
buffers:
  total: { type: i32, length: 1 }
launch: { kernel: squares, block: 192, args: [total, 200] }
expect:
  verdict: out-of-bounds
  buffers:
    total: [2646700]
