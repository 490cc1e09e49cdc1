about: The reader acquires the flag before it reads the message.
program: fixed.cu
device: h100
buffers:
  message: { type: u32, length: 1 }
  ready: { type: u32, length: 1 }
  received: { type: u32, length: 1 }
launch: { kernel: handOver, grid: 2, block: 1, args: [message, ready, received] }
expect:
  buffers:
    received: [42]
