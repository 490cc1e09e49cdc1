program: app-kmeans.cu
device: h100
buffers:
  points: { type: f32, length: 262144, fill: iota }
  centres: { type: f32, length: 512, fill: iota }
  nearest: { type: u32, length: 16384 }
launch:
  - { kernel: assign, grid: 64, block: 256, args: [points, centres, nearest, 32, 16] }
expect:
  verdict: ok
  buffers:
    nearest: { sha256: "3a322bdc8c8fdcdc2abca0242b879330ab50f2dd23ebaa04dbe657d74b45bf82" }
