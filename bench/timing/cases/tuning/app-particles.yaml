program: app-particles.cu
device: h100
buffers:
  state: { type: f32, length: 3145728, fill: 1 }
launch:
  - { kernel: advance, grid: 2048, block: 256, args: [state, 0.01] }
expect:
  verdict: ok
  buffers:
    state: { sha256: "0054f4787386ee62ec7be43fe886e864cb484daf4cd40f2b37f0f5e3ace6eb16" }
