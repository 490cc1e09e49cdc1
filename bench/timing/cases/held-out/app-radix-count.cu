// The counting pass of a radix sort: 16 digits, so shared atomics collide.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void count(const unsigned *keys, unsigned *counts, int each) {
  __shared__ unsigned digits[16];
  if (threadIdx.x < 16) digits[threadIdx.x] = 0;
  __syncthreads();
  for (int i = threadIdx.x; i < each; i += 256) {
    unsigned key = mix(keys[blockIdx.x * each + i]);
    atomicAdd(&digits[key & 15], 1 + (key >> 31));
  }
  __syncthreads();
  if (threadIdx.x < 16) counts[threadIdx.x * gridDim.x + blockIdx.x] = digits[threadIdx.x];
}
