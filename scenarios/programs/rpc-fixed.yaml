about: An RPC client in a kernel, and its server in the host's main.
program: rpc.cu
flags: [-DFIXED]
