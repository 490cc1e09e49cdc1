__global__ void transpose(const unsigned *from, unsigned *to) {
  __shared__ unsigned tile[32 * 33];
  unsigned lane = threadIdx.x;
  unsigned warp = threadIdx.y;
  tile[warp * 33 + lane] = from[warp * 32 + lane];
  __syncthreads();
  to[warp * 32 + lane] = tile[lane * 33 + warp];
}
