about: The host answers a running kernel through pinned memory.
program: handshake.cu
flags: [-DFIXED]
expect: { stdout: "42\n" }
