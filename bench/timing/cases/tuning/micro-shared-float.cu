// Floating-point atomic additions in shared memory, which the hardware does by compare and swap.
extern "C" __global__ void add(float *out, unsigned mask, int rounds) {
  __shared__ float sums[256];
  sums[threadIdx.x] = 0;
  __syncthreads();
  for (int i = 0; i < rounds; i++) atomicAdd(&sums[(threadIdx.x + i) & mask], 1.0f);
  __syncthreads();
  out[threadIdx.x] = sums[threadIdx.x];
}
