about: Data-parallel training on four ranks, with a broadcast, an all-reduce in each step, and a reduction at the end.
program: data-parallel.ts
ranks: 4
buffers:
  weights: { type: f32, length: 4, fill: none }
  weights@0: { data: [9, -3, 0.5, 0] }
  gradient: { type: f32, length: 4, fill: none }
  worst: { type: f32, length: 1, fill: none }
launch:
  - { kernel: train, grid: 1, block: 8, args: [weights, gradient] }
  - { kernel: evaluate, grid: 1, block: 1, args: [weights, worst] }
expect:
  buffers:
    weights: { data: [1, 2, 3, 4], tolerance: 1.0e-5 }
    worst@0: { data: [0], tolerance: 1.0e-5 }
  stats: { collectiveCalls: 104, mediumMessages: 150 }
