about: Inside a task, the setting stays with its thread.
program: fixed.c
flags: [-fopenmp]
device: h100
buffers:
  seen: { type: i32, length: 8 }
launch: { kernel: settings, block: 8, args: [seen] }
expect:
  buffers:
    seen: [8, 8, 8]
