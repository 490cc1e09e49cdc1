// The cheapest way down a grid, a row at a time.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void descend(const unsigned *wall, unsigned *out, int rows) {
  __shared__ unsigned costs[256];
  int t = threadIdx.x, column = blockIdx.x * 256 + t, width = gridDim.x * 256;
  unsigned cost = 0;
  for (int row = 0; row < rows; row++) {
    costs[t] = cost;
    __syncthreads();
    cost = min(cost, min(costs[max(t - 1, 0)], costs[min(t + 1, 255)])) + mix(wall[row * width + column]) % 10;
    __syncthreads();
  }
  out[column] = cost;
}
