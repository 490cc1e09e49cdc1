program: app-odd-even-sort.cu
device: h100
buffers:
  data: { type: u32, length: 10240, fill: iota }
launch:
  - { kernel: sort, grid: 20, block: 256, args: [data, 512] }
expect:
  verdict: ok
  buffers:
    data: { sha256: "72e96124538f6e51b45324b8106ce1500925c1606985420285f721a2afef5ff7" }
