program: app-bitonic.cu
device: h100
buffers:
  data: { type: u32, length: 49152, fill: iota }
launch:
  - { kernel: bitonic, grid: 48, block: 512, args: [data, 1024] }
expect:
  verdict: ok
  buffers:
    data: { sha256: "f5ee1266d106c37f69abd975500b9db49212dba2d44c5ccdfa44cc0bb40d89bc" }
