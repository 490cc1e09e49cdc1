about: One task serialises every later region of its team, as in LLVM's runtime.
program: icvs.ts
buffers:
  seen: { type: i32, length: 3 }
launch: { kernel: afterTask, block: 128, args: [seen] }
expect:
  findings: [{ kind: protocol, line: 32 }]
  buffers:
    seen: [64, 1, 2]
