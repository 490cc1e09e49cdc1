about: The host waits for a kernel that waits for the host.
program: handshake.cu
expect:
  verdict: deadlock
  findings:
    - { kind: deadlock, line: 10, message: while the host waits in cudaDeviceSynchronize }
    - { kind: deadlock, line: 23 }
