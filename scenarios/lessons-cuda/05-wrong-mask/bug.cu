__global__ void pairs(unsigned *out) {
  unsigned lane = threadIdx.x;
  unsigned sum = lane;
  if (lane < 16) sum += __shfl_down_sync(0xffffffff, sum, 1, 16);
  __syncthreads();
  out[lane] = sum;
}
