// Writes a million words to the places that a permutation gives.
extern "C" __global__ void scatter(const unsigned *in, unsigned *out, unsigned mask) {
  unsigned t = blockIdx.x * blockDim.x + threadIdx.x;
  out[t * 0x9e3779b1u & mask] = in[t];
}
