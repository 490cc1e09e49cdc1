about: The host reads a result before it has synchronised.
program: early-read.hip
device: mi250
expect:
  verdict: race
  findings: [{ kind: race, line: 13 }, { kind: race, line: 17 }]
