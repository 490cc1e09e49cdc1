// The nearest of 512 codes to each, by Hamming distance.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void nearest(const unsigned *codes, unsigned *out, int count) {
  unsigned t = blockIdx.x * blockDim.x + threadIdx.x, own = mix(codes[t]), best = ~0u;
  for (int i = 0; i < count; i++) best = min(best, (unsigned)__popc(own ^ codes[i] * 0x9e3779b1u) << 16 | i);
  out[t] = best;
}
