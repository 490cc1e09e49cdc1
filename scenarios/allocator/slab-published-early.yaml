about: A new slab is published before its creator holds a reference. This schedule passes; `lanewise fuzz` finds one that does not.
program: slab.ts
launch: { kernel: publishedEarly, grid: 2, block: 1 }
