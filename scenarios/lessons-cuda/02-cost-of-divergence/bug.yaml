about: Each warp's lanes disagree at a branch, so it pays for both sides.
program: bug.cu
flags: [-O0] # or the compiler would unroll the loops, and fold them away
device: h100
buffers:
  out: { type: u32, length: 64 }
launch: { kernel: work, grid: 1, block: 64, args: [out] }
expect:
  stats: { warpInstructions: { min: 2000 } }
  buffers:
    out: [3885763048, 3485752681, 2248946058, 3838455627]
