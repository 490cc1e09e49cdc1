about: A flag is released by its writer, and not acquired by its reader.
program: bug.cu
device: h100
buffers:
  message: { type: u32, length: 1 }
  ready: { type: u32, length: 1 }
  received: { type: u32, length: 1 }
launch: { kernel: handOver, grid: 2, block: 1, args: [message, ready, received] }
expect:
  verdict: race
  buffers:
    received: [42]
