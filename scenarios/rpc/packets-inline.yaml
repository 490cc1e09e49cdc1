about: Up to 56 bytes travel with a stream's size, so a short string takes one packet each way.
program: packets.ts
buffers:
  echoed: { type: u64, length: 1 }
launch: { kernel: echo, grid: 1, block: 1, args: [echoed, 56] }
expect:
  buffers:
    echoed: [56]
  stats: { rpcPackets: 2 }
