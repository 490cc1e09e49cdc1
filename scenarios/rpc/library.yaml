about: Files, the heap and printf, all served by the host.
program: library.ts
device: mi250
files:
  names.txt: "the host\nthe server\nthe doorbell\n"
launch: { kernel: greet, grid: 1, block: 3 }
expect:
  stdout: |
    thread 0 greets the host
    thread 1 greets the server
    thread 2 greets the doorbell
