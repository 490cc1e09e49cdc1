about: The creator counts itself before it publishes the slab. `lanewise fuzz --exhaustive` proves it.
program: slab.ts
launch: { kernel: fixed, grid: 2, block: 1 }
