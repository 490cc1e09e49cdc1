about: One thread's OpenMP setting leaks to its whole team.
program: bug.c
flags: [-fopenmp]
device: h100
buffers:
  seen: { type: i32, length: 8 }
launch: { kernel: settings, block: 8, args: [seen] }
expect:
  verdict: wrong-result
  buffers:
    seen: [8, 8, 8]
