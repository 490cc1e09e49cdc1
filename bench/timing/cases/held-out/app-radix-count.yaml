program: app-radix-count.cu
device: h100
buffers:
  keys: { type: u32, length: 1048576, fill: iota }
  counts: { type: u32, length: 4096 }
launch:
  - { kernel: count, grid: 256, block: 256, args: [keys, counts, 4096] }
expect:
  verdict: ok
  buffers:
    counts: { sha256: "906b401f7279e2337cc0cbe9e38764437fdd6660aa1abe5c16a96c19a1abcaac" }
