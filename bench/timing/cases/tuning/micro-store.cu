// Stores from one multiprocessor or from all, with neighbouring lanes `stride` words apart.
extern "C" __global__ void store(unsigned *out, unsigned stride, unsigned mask, int rounds) {
  unsigned t = blockIdx.x * blockDim.x + threadIdx.x, threads = gridDim.x * blockDim.x;
#pragma unroll 4
  for (int i = 0; i < rounds; i++) out[(i * threads + t) * stride & mask] = 1;
}
