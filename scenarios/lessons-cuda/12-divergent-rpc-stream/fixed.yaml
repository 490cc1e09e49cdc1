about: Every lane stays in the stream until the longest has ended.
program: fixed.cu
device: toy
expect:
  stdout: "258 bytes\n"
