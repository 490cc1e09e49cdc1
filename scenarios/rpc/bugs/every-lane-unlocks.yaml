about: A second warp locks the port between the two lanes that unlock it.
program: calls.ts
device: h100
bugs: [every-lane-unlocks]
host: { ports: 1 }
buffers:
  values: { type: u64, length: 4, fill: iota }
launch: { kernel: increment, grid: 2, block: 2, args: [values] }
expect:
  verdict: protocol
  buffers:
    values: [1, 2, 3, 4]
# Found by `lanewise fuzz`.
schedule:
  version: 1
  turns:
    - { agent: r0.k0.b0.w0, steps: 5 }
    - 4
    - { agent: r0.k0.b0.w0, lanes: 0 }
    - 1
    - { agent: r0.k0.b0.w0 }
    - { agent: r0.k0.b0.w0 }
    - { agent: r0.k0.b0.w0, steps: 6 }
    - { agent: r0.k0.b0.w0, lanes: 1 }
