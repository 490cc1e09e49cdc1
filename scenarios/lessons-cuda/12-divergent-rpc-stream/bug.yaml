about: Streams of different lengths leave some lanes with a stale RPC mailbox.
program: bug.cu
device: toy
expect:
  verdict: deadlock
  stdout: "258 bytes\n"
