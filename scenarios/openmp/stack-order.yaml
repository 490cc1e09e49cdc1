about: Two blocks of the shared-memory stack are freed oldest first.
program: misuse.ts
launch: { kernel: twoBlocks, block: 4, args: [false] }
expect:
  verdict: protocol
  findings: [{ kind: protocol, line: 26 }]
