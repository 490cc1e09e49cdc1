// Each thread looks for a random key among four million.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void search(const unsigned *sorted, unsigned *out, unsigned n) {
  unsigned t = blockIdx.x * blockDim.x + threadIdx.x, key = mix(t) % n, low = 0, high = n;
  while (low < high) {
    unsigned middle = (low + high) / 2;
    if (sorted[middle] < key) low = middle + 1;
    else high = middle;
  }
  out[t] = low;
}
