// 1024 bins, counted with global atomics alone.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void histogram(const unsigned *in, unsigned *bins) {
  atomicAdd(&bins[mix(in[blockIdx.x * blockDim.x + threadIdx.x]) % 1024], 1u);
}
