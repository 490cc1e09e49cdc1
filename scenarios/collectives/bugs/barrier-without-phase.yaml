about: The messages of two barriers set one flag, and the second barrier never ends.
program: triggers.ts
bugs: [barrier-without-phase]
ranks: 2
launch: { kernel: overlappingBarriers, grid: 1, block: 1 }
expect:
  verdict: deadlock
schedule:
  version: 1
  turns:
    - 1
    - { agent: r0.server0 }
    - 1
    - { agent: r1.k0.b0.w0 }
    - 5
    - { agent: r1.server0 }
