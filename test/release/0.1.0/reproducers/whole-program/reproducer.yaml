program: lost-update.cu
argv: [ total ]
device: h100
expect:
  verdict: ok
schedule:
  version: 1
  turns:
    - 3
    - { agent: r0.k0.b1.w0, steps: 1 }
