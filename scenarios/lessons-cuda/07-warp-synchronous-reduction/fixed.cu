__global__ void reduce(unsigned *total) {
  __shared__ unsigned sums[32];
  unsigned lane = threadIdx.x;
  sums[lane] = lane + 1;
  __syncthreads();
  for (unsigned gap = 16; gap > 0; gap /= 2) {
    if (lane < gap) sums[lane] += sums[lane + gap];
    __syncwarp();
  }
  if (lane == 0) *total = sums[0];
}
