// Counts the odd values, under a lock.
extern "C" __global__ void tally(const int *values, int *lock, int *count) {
  if (values[threadIdx.x] % 2 == 0) return;
  while (atomicCAS(lock, 0, 1) != 0) {}
  __threadfence();
  *count += 1;
  __threadfence();
  atomicExch(lock, 0);
}
