program: app-substring.cu
device: h100
buffers:
  text: { type: u8, length: 2097168, fill: iota }
  pattern: { type: u8, length: 16, fill: iota }
  found: { type: u32, length: 1 }
launch:
  - { kernel: find, grid: 132, block: 256, args: [text, pattern, found, 2097152, 16] }
expect:
  verdict: ok
  buffers:
    found: [8192]
