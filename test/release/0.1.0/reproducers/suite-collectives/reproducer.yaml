about: The calls are broadcast, then barrier.
program: collectives-suite.ts
device: toy
ranks: 2
collectives:
  {}
buffers:
  rows: { type: u32, length: 18 }
  rows@0:
    data: [ 0, 0, 1, 0, 0, 0, 17, 18, 0, 10, 0, 1, 0, 17, 17, 1, 18, 0 ]
  rows@1:
    data: [ 0, 0, 1, 0, 0, 0, 17, 18, 0, 10, 0, 1, 0, 17, 0, 1, 18, 0 ]
  input: { type: u8, length: 17 }
  input@0:
    data: [ 160, 87, 115, 44, 8, 150, 135, 31, 128, 44, 237, 12, 234, 80, 178, 29, 136 ]
  output: { type: u8, length: 17 }
  colors: { type: i32, data: [ 0, 0 ] }
launch:
  kernel: script
  grid: 1
  block: 1
  args: [ rows, 2, output, input, 0, colors, 1 ]
expect:
  verdict: ok
  buffers:
    output@0:
      data: [ 160, 87, 115, 44, 8, 150, 135, 31, 128, 44, 237, 12, 234, 80, 178, 29, 136 ]
    output@1:
      data: [ 160, 87, 115, 44, 8, 150, 135, 31, 128, 44, 237, 12, 234, 80, 178, 29, 136 ]
bugs: [ flag-before-address ]
schedule:
  version: 1
  turns:
    - 6
    - { agent: r1.server0 }
    - { agent: r1.progress }
    - { agent: r1.m1 }
