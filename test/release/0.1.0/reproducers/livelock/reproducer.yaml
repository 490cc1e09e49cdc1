program: livelock.ts
buffers:
  locks: { type: u32, length: 2 }
launch:
  kernel: polite
  grid: 2
  block: 1
  args: [ locks ]
device: h100
expect:
  verdict: ok
schedule:
  version: 1
  cycle:
    - { agent: r0.k0.b0.w0, steps: 1 }
    - { agent: r0.k0.b1.w0 }
    - { agent: r0.k0.b1.w0, steps: 1 }
    - { agent: r0.k0.b0.w0 }
