// Each thread follows a random chain of links through 4 MiB.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void walk(const unsigned *next, unsigned *out, int steps) {
  unsigned t = blockIdx.x * blockDim.x + threadIdx.x, at = t;
  for (int i = 0; i < steps; i++) at = mix(next[at] + t) & 1048575;
  out[t] = at;
}
