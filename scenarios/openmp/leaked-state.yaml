about: A thread returns from a region without leaving its data environment.
program: misuse.ts
launch: { kernel: earlyReturn, block: 8, args: [3] }
expect:
  verdict: protocol
  findings: [{ kind: protocol, line: 15 }]
