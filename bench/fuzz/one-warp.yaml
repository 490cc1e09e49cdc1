about: One warp of four lanes makes one call.
program: device/increment.ts
device: toy
buffers:
  results: { type: u64, length: 4 }
launch: { kernel: increment, grid: 1, block: 4, args: [results] }
expect:
  buffers:
    results: [1, 2, 3, 4]
