program: app-pathfinder.cu
device: h100
buffers:
  wall: { type: u32, length: 737280, fill: iota }
  out: { type: u32, length: 7680 }
launch:
  - { kernel: descend, grid: 30, block: 256, args: [wall, out, 96] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "9842b0c1b171298a6d594c5136d18039c5a418990e7ca37577c6b53b71f9e0da" }
