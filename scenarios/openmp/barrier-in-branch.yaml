about: Half of a team skips a barrier. The report shows each thread's role, level and ICV stack.
program: barriers.ts
launch: { kernel: inTask, block: 192, args: [64] }
expect:
  verdict: deadlock
  findings: [{ kind: deadlock, line: 28 }]
