__global__ void pairs(unsigned *out) {
  unsigned lane = threadIdx.x;
  unsigned sum = lane;
  unsigned members = __ballot_sync(0xffffffff, lane < 16);
  if (lane < 16) sum += __shfl_down_sync(members, sum, 1, 16);
  __syncthreads();
  out[lane] = sum;
}
