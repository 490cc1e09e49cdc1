about: Two blocks of the shared-memory stack are freed newest first.
program: misuse.ts
launch: { kernel: twoBlocks, block: 4, args: [true] }
