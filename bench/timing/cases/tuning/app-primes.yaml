program: app-primes.cu
device: h100
buffers:
  out: { type: u32, length: 4096 }
launch:
  - { kernel: primes, grid: 32, block: 128, args: [out, 1000001] }
expect:
  verdict: ok
  buffers:
    out: { sha256: "8e9e660b34fca1ab42882428ffe125d687b2fb06ede4341ff90a719aeebf5163" }
