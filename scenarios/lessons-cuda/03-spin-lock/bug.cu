__global__ void increment(unsigned *lock, unsigned *total) {
  while (atomicCAS(lock, 0, 1) != 0) {}
  __threadfence();
  *total += 1;
  __threadfence();
  atomicExch(lock, 0);
}
