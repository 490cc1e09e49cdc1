about: When the size travels alone, the same string takes two packets each way.
program: packets.ts
host: { variants: [size-alone] }
buffers:
  echoed: { type: u64, length: 1 }
launch: { kernel: echo, grid: 1, block: 1, args: [echoed, 56] }
expect:
  buffers:
    echoed: [56]
  stats: { rpcPackets: 4 }
