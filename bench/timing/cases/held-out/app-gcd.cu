// Euclid's algorithm on random pairs.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void gcd(unsigned *out, int pairs) {
  unsigned t = blockIdx.x * blockDim.x + threadIdx.x, total = 0;
  for (int i = 0; i < pairs; i++) {
    unsigned a = mix(t * pairs + i), b = mix(a);
    while (b != 0) {
      unsigned rest = a % b;
      a = b;
      b = rest;
    }
    total += a;
  }
  out[t] = total;
}
