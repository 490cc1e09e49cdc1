about: CUDA through the C header, with a split and a user's operator.
program: argmax.cu
ranks: 6
buffers:
  value: { type: f32, data: [1] }
  value@1: { data: [7] }
  value@5: { data: [3] }
  winners: { type: i32, length: 6, fill: none }
launch: { kernel: argmax, grid: 1, block: 1, args: [value, winners] }
expect:
  buffers:
    winners: [1, 1, 1, 5, 5, 5]
