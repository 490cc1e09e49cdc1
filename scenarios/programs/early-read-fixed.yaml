about: The host waits for the stream, and then reads.
program: early-read.hip
device: mi250
flags: [-DFIXED]
expect: { stdout: "49\n" }
