about: An ICV that one thread sets reaches its whole team, as in LLVM's runtime.
program: icvs.ts
buffers:
  seen: { type: i32, length: 8 }
launch: { kernel: leak, block: 8, args: [seen] }
expect:
  findings: [{ kind: protocol, line: 19 }]
  buffers:
    seen: [5, 5, 5, 5, 5, 5, 5, 5]
