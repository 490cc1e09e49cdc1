about: LLVM's RPC client of May 2023 hangs when the lanes of a wavefront stream strings of different sizes.
program: stream.simt
device: mi250
bugs: [stale-outbox]
# 65 bytes take two packets and 64 take one. The highest lane wins a conflicting store, and here it is a short one,
# so the warp hangs whether the server is fast or slow.
buffers:
  sizes:
    type: u32
    data: &sizes [
      65, 65, 65, 65, 65, 65, 65, 65, 65, 65, 65, 65, 65, 65, 65, 65,
      65, 65, 65, 65, 65, 65, 65, 65, 65, 65, 65, 65, 65, 65, 65, 65,
      64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64,
      64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64,
    ]
  intact: { type: u32, length: 64 }
launch: { kernel: echo, grid: 1, block: 64, args: [sizes, intact] }
expect:
  # In a narrower warp these sizes do not meet.
  verdict: { mi250: deadlock, default: ok }
  buffers:
    intact: *sizes
