// Global atomic additions whose results are unused, spread over `mask + 1` words.
extern "C" __global__ void add(unsigned *out, unsigned stride, unsigned mask, int rounds) {
  unsigned t = blockIdx.x * blockDim.x + threadIdx.x, threads = gridDim.x * blockDim.x;
#pragma unroll 4
  for (int i = 0; i < rounds; i++) atomicAdd(&out[(i * threads + t) * stride & mask], t);
}
