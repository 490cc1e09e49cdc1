// A million random reads from a table of 32 MiB.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void gather(const unsigned *table, unsigned *out, unsigned mask) {
  unsigned t = blockIdx.x * blockDim.x + threadIdx.x;
  out[t] = table[mix(t) & mask];
}
