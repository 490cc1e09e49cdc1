// The median of 32 values, sorted in each thread's private memory.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void median(unsigned *out, int n) {
  unsigned t = blockIdx.x * blockDim.x + threadIdx.x, values[32];
  for (int i = 0; i < n; i++) {
    unsigned v = mix(t * n + i);
    int j = i;
    for (; j > 0 && values[j - 1] > v; j--) values[j] = values[j - 1];
    values[j] = v;
  }
  out[t] = values[n / 2];
}
