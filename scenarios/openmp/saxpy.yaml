about: An SPMD kernel that shares a loop among teams, and then among threads.
program: saxpy.ts
buffers:
  x: { type: f32, length: 300, fill: iota }
  y: { type: f32, length: 300, fill: 1 }
launch: { kernel: saxpy, grid: 3, block: 32, args: [x, y, 2.0, 300] }
expect:
  buffers:
    y: { sha256: 5768f6dbd4e414e48b5a14887d43ec0bd3f12339681745d9aaa05f810767c0f7 }
