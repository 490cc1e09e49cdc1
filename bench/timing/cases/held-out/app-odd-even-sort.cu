// Odd-even transposition sort of 512 keys in each block.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void sort(unsigned *data, int n) {
  __shared__ unsigned keys[512];
  data += blockIdx.x * n;
  for (int i = threadIdx.x; i < n; i += blockDim.x) keys[i] = mix(data[i]);
  __syncthreads();
  for (int phase = 0; phase < n; phase++) {
    int i = 2 * threadIdx.x + (phase & 1);
    if (i + 1 < n && keys[i] > keys[i + 1]) {
      unsigned kept = keys[i];
      keys[i] = keys[i + 1];
      keys[i + 1] = kept;
    }
    __syncthreads();
  }
  for (int i = threadIdx.x; i < n; i += blockDim.x) data[i] = keys[i];
}
