__global__ void increment(unsigned *lock, unsigned *total) {
  unsigned lane = threadIdx.x % warpSize;
  for (unsigned turn = 0; turn < warpSize; turn++) {
    if (lane == turn) {
      while (atomicCAS(lock, 0, 1) != 0) {}
      __threadfence();
      *total += 1;
      __threadfence();
      atomicExch(lock, 0);
    }
  }
}
