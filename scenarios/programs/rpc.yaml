about: An RPC client reads its mailbox before it has the lock. The usual schedule hides that, and fuzz finds it.
program: rpc.cu
