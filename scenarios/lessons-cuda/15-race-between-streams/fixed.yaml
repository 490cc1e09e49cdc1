about: An event makes the second stream wait for the first.
program: fixed.cu
device: toy
expect:
  stdout: "2 4 6 8\n"
