// Loads that hit L1, hit L2 or go to DRAM, with neighbouring lanes `stride` words apart.
extern "C" __global__ void load(const unsigned *in, unsigned *out, unsigned stride, unsigned mask, int rounds) {
  unsigned t = blockIdx.x * blockDim.x + threadIdx.x, threads = gridDim.x * blockDim.x, sum = 0;
#pragma unroll 4
  for (int i = 0; i < rounds; i++) sum += in[(i * threads + t) * stride & mask];
  out[t] = sum;
}
