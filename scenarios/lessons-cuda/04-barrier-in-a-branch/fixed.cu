__global__ void shift(unsigned *out) {
  __shared__ unsigned tile[32];
  unsigned thread = threadIdx.x;
  tile[thread] = thread;
  __syncthreads();
  unsigned right = thread < 16 ? tile[thread + 1] : 0;
  __syncthreads();
  if (thread < 16) tile[thread] = right;
  __syncthreads();
  out[thread] = tile[thread];
}
