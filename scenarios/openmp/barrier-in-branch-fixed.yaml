about: The whole team reaches the barrier.
program: barriers.ts
launch: { kernel: inTask, block: 192, args: [128] }
