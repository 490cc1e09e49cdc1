program: app-tea.cu
device: h100
buffers:
  data: { type: u32, length: 196608, fill: iota }
launch:
  - { kernel: encrypt, grid: 48, block: 256, args: [data, 8] }
expect:
  verdict: ok
  buffers:
    data: { sha256: "19afedd3566ec7fea3dd13252e08499926f4f86542b44b44be3584c7833c3284" }
