about: A fence keeps each block's read behind its write.
program: fixed.ts
device: h100
buffers:
  wants: { type: u32, length: 2 }
  inside: { type: u32, length: 1 }
  clashes: { type: u32, length: 1 }
launch: { kernel: claim, grid: 2, block: 1, args: [wants, inside, clashes] }
expect:
  buffers:
    clashes: [0]
# Block 0 runs to its end. Then block 1 reads an older value, if the memory model allows that.
schedule:
  version: 1
  turns: [1, { agent: r0.k0.b1.w0, stale: 1 }]
