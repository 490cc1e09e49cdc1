program: app-compact.cu
device: h100
buffers:
  in: { type: u32, length: 524288, fill: iota }
  count: { type: u32, length: 1 }
  flags: { type: u32, length: 16384 }
launch:
  - { kernel: compact, grid: 2048, block: 256, args: [in, count, flags] }
expect:
  verdict: ok
  buffers:
    count: [174569]
    flags: { sha256: "cb43c6cc5bde05df33ea95ca2dc5856aa5369dc9dc59352b514ceaf6215b8d3b" }
