// Counts the odd values. Nobody waits for anybody.
extern "C" __global__ void tally(const int *values, int *lock, int *count) {
  if (values[threadIdx.x] % 2 != 0) atomicAdd(count, 1);
}
