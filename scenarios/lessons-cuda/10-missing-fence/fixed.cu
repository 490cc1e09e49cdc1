__global__ void handOver(unsigned *message, unsigned *ready, unsigned *received) {
  if (blockIdx.x == 0) {
    *message = 42;
    __threadfence();
    atomicExch(ready, 1);
  } else {
    while (atomicAdd(ready, 0) == 0) {}
    __threadfence();
    *received = *message;
  }
}
