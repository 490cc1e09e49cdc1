about: 2 rounds of RPC calls. In services, 1 is noop, 0 is none.
program: rpc-suite.ts
device:
  base: p100
  lanes: 1
host:
  ports: 1
  threads: 2
buffers:
  services: { type: u8, data: [ 1, 0 ] }
  sizes: { type: u32, data: [ 0, 0 ] }
  results: { type: u32, length: 2 }
  text: { type: u8, data: [ 1, 2, 3 ] }
  echoes: { type: u8, length: 2 }
launch:
  kernel: calls
  grid: 1
  block: 1
  args: [ services, sizes, results, text, echoes, 2, 1 ]
expect:
  verdict: ok
  buffers: { results: [ 0, 0 ], echoes: [ 0, 0 ] }
bugs: [ no-second-look ]
schedule:
  version: 1
  turns:
    - 1
    - { agent: r0.server1, steps: 1 }
