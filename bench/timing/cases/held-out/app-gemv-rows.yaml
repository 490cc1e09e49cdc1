program: app-gemv-rows.cu
device: h100
buffers:
  a: { type: f32, length: 1048576, fill: 1 }
  x: { type: f32, length: 512, fill: iota }
  y: { type: f32, length: 2048 }
launch:
  - { kernel: gemv, grid: 16, block: 128, args: [a, x, y, 512] }
expect:
  verdict: ok
  buffers:
    y: { sha256: "4fba6d37d518219bc6179c3ddd92ad5c7bc99c856e94be77ab45f20a7aa67091" }
