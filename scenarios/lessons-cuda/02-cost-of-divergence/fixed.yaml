about: Whole warps take one side, in half the instructions.
program: fixed.cu
flags: [-O0] # or the compiler would unroll the loops, and fold them away
device: h100
buffers:
  out: { type: u32, length: 64 }
launch: { kernel: work, grid: 1, block: 64, args: [out] }
expect:
  stats: { warpInstructions: { max: 1500 } }
  buffers:
    out: [3885763048, 3485752681, 2248946058, 3838455627]
