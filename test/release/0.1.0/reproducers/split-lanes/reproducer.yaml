about: Two lanes come together in the search for a port, one at port 0 and the other at port 1.
program: calls.ts
device: h100
bugs: [ divergent-index ]
host:
  ports: 2
buffers:
  values: { type: u64, length: 2, fill: iota }
launch:
  kernel: notifyThenIncrement
  grid: 1
  block: 2
  args: [ values ]
expect:
  verdict: ok
  buffers: { values: [ 1, 2 ] }
schedule:
  version: 1
  turns:
    - { agent: r0.k0.b0.w0, lanes: 1, steps: 1 }
    - { agent: r0.k0.b0.w0, steps: 3 }
    - 3
    - { agent: r0.k0.b0.w0 }
    - { agent: r0.k0.b0.w0, lanes: 0-1 }
