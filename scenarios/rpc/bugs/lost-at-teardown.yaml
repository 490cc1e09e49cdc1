about: The kernel ends before the server looks, and its last request is never served.
program: calls.ts
device: mi250
bugs: [lost-at-teardown]
launch: { kernel: notify, grid: 1, block: 2 }
expect:
  verdict: protocol
