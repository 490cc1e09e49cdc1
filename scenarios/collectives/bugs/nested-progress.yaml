about: A blocking barrier's try runs progress, which ends the barrier that it is trying.
program: triggers.ts
bugs: [nested-progress]
ranks: 2
launch: { kernel: overlappingBarriers, grid: 1, block: 1 }
expect:
  verdict: trap
