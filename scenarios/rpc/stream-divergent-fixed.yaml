about: With a ballot, every lane stays in the stream's loop until the longest is done, and any sizes get through.
program: stream.ts
device: mi250
# The sizes of the hang, and those on both sides of each packet's end.
buffers:
  sizes:
    type: u32
    data: &sizes [
      65, 0, 1, 55, 56, 57, 119, 120, 121, 128, 65, 65, 64, 64, 64, 64,
      65, 0, 1, 55, 56, 57, 119, 120, 121, 128, 65, 65, 64, 64, 64, 64,
      65, 0, 1, 55, 56, 57, 119, 120, 121, 128, 65, 65, 64, 64, 64, 64,
      65, 0, 1, 55, 56, 57, 119, 120, 121, 128, 65, 65, 64, 64, 64, 64,
    ]
  intact: { type: u32, length: 64 }
launch: { kernel: echo, grid: 1, block: 64, args: [sizes, intact] }
expect:
  verdict: ok
  buffers:
    intact: *sizes
