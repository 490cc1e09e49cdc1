about: Every thread leaves the data environment that it entered.
program: misuse.ts
launch: { kernel: earlyReturn, block: 8, args: [-1] }
