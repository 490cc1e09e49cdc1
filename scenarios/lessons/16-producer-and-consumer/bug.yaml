about: A producer waits for a stage to be released before it has ever filled it.
program: bug.ts
device: h100
buffers:
  tiles: { type: u32, length: 160, fill: iota }
  sums: { type: u32, length: 32 }
launch: { kernel: sum, grid: 1, block: 33, args: [tiles, sums, 5] }
expect:
  verdict: deadlock
  buffers:
    sums: [
      320, 325, 330, 335, 340, 345, 350, 355,
      360, 365, 370, 375, 380, 385, 390, 395,
      400, 405, 410, 415, 420, 425, 430, 435,
      440, 445, 450, 455, 460, 465, 470, 475,
    ]
