// All shortest paths in graphs of 64 nodes, one block for each, in global memory.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void floyd(unsigned *cost, int n) {
  cost += blockIdx.x * n * n;
  for (int i = threadIdx.y; i < n; i += 32)
    for (int j = threadIdx.x; j < n; j += 32) cost[i * n + j] = mix(cost[i * n + j]) % 1000;
  __syncthreads();
  for (int k = 0; k < n; k++) {
    for (int i = threadIdx.y; i < n; i += 32)
      for (int j = threadIdx.x; j < n; j += 32) {
        unsigned through = cost[i * n + k] + cost[k * n + j];
        if (through < cost[i * n + j]) cost[i * n + j] = through;
      }
    __syncthreads();
  }
}
