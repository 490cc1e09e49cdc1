about: Two warps of three lanes, which may part, contend for one port.
program: device/increment.ts
device: { base: h100, lanes: 3 }
host: { ports: 1, threads: 1 }
buffers:
  results: { type: u64, length: 6 }
launch: { kernel: increment, grid: 1, block: 6, args: [results] }
expect:
  buffers:
    results: [1, 2, 3, 4, 5, 6]
