about: The counter is back at 0 before the server wakes, so the only port never comes back.
program: calls.ts
device: mi250
bugs: [client-answers-doorbell]
buffers:
  values: { type: u64, length: 2, fill: iota }
launch: { kernel: notifyThenIncrement, grid: 1, block: 2, args: [values] }
expect:
  verdict: deadlock
  buffers:
    values: [1, 2]
