program: app-crc.cu
device: h100
buffers:
  data: { type: u8, length: 1048576, fill: iota }
  out: { type: u32, length: 4096 }
launch:
  - { kernel: crc, grid: 32, block: 128, args: [data, out, 256] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "46d0fae8b460a277a7d3defbe89204bf6e126eb9f003939248424a84bf330bab" }
