__global__ void shift(unsigned *out) {
  __shared__ unsigned tile[32];
  unsigned thread = threadIdx.x;
  tile[thread] = thread;
  __syncthreads();
  if (thread < 16) {
    unsigned right = tile[thread + 1];
    __syncthreads();
    tile[thread] = right;
  }
  __syncthreads();
  out[thread] = tile[thread];
}
