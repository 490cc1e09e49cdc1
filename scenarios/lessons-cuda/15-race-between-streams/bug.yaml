about: One kernel reads what a kernel on another stream writes.
program: bug.cu
device: toy
expect:
  verdict: race
  stdout: "2 4 6 8\n"
