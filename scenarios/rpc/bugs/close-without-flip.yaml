about: The server keeps a port after a request with no reply, and finds the same request again.
program: calls.ts
device: mi250
bugs: [close-without-flip]
launch: { kernel: notify, grid: 1, block: 2 }
expect:
  verdict: protocol
