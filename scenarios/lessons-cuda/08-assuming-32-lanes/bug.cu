constexpr unsigned long long EVERY_LANE = ~0ull;

__global__ void reduce(unsigned *total) {
  unsigned sum = threadIdx.x + 1;
  for (unsigned gap = 16; gap > 0; gap /= 2) sum += __shfl_down_sync(EVERY_LANE, sum, gap);
  if (threadIdx.x % warpSize == 0) atomicAdd(total, sum);
}
