// Modular exponentiation with 64-bit remainders.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void power(unsigned long long *data, unsigned long long modulus, int rounds) {
  int t = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned long long result = data[t] + 2;
  for (int r = 0; r < rounds; r++) {
    unsigned long long base = result;
    for (unsigned exponent = mix(t + r); exponent != 0; exponent /= 2) {
      if (exponent & 1) result = result * base % modulus;
      base = base * base % modulus;
    }
  }
  data[t] = result;
}
