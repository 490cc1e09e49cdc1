about: A receiver's flag overtakes its address, and the sender copies to null.
program: triggers.ts
bugs: [flag-before-address]
ranks: 2
buffers:
  results: { type: u32, length: 6 }
  values: { type: u32, length: 6, fill: iota }
launch: { kernel: largeBroadcast, grid: 1, block: 1, args: [results, values] }
expect:
  verdict: trap
  buffers:
    results: [0, 1, 2, 3, 4, 5]
schedule:
  version: 1
  turns:
    - 6
    - { agent: r1.progress }
    - { agent: r1.m1 }
