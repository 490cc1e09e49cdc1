about: A full mask makes the lanes wait for each other.
program: fixed.ts
device: h100
buffers:
  out: { type: u32, length: 32 }
launch: { kernel: count, grid: 1, block: 32, args: [out] }
expect:
  buffers:
    out: [
      20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20,
      20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20,
    ]
