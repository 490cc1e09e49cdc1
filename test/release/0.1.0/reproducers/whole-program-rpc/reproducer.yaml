about: An RPC client reads its mailbox before it has the lock. The usual schedule hides that, and fuzz finds it.
program: rpc.cu
device: h100
expect:
  verdict: ok
schedule:
  version: 1
  turns:
    - 1
    - { agent: r0.k0.b0.w0, steps: 3 }
    - 5
    - { agent: r0.k0.b0.w0, steps: 4 }
    - 2
    - { agent: r0.thread0 }
    - { agent: r0.k0.b1.w0 }
