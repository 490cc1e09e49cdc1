// A grid-stride sum, finished by shuffles and one atomic for each warp.
extern "C" __global__ void reduce(const unsigned *in, unsigned *out, int n) {
  unsigned sum = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) sum += in[i];
  for (int step = 16; step > 0; step /= 2) sum += __shfl_down_sync(0xffffffffu, sum, step);
  if (threadIdx.x % 32 == 0) atomicAdd(out, sum);
}
