__global__ void transpose(const unsigned *from, unsigned *to) {
  __shared__ unsigned tile[32 * 32];
  unsigned lane = threadIdx.x;
  unsigned warp = threadIdx.y;
  tile[lane * 32 + warp] = from[lane * 32 + warp];
  __syncthreads();
  to[lane * 32 + warp] = tile[warp * 32 + lane];
}
