// Each block sorts 1024 keys in shared memory with a bitonic network.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void bitonic(unsigned *data, unsigned n) {
  __shared__ unsigned keys[1024];
  data += blockIdx.x * n;
  for (unsigned i = threadIdx.x; i < n; i += blockDim.x) keys[i] = mix(data[i]);
  __syncthreads();
  for (unsigned size = 2; size <= n; size *= 2)
    for (unsigned stride = size / 2; stride > 0; stride /= 2) {
      unsigned low = 2 * threadIdx.x - (threadIdx.x & (stride - 1)), a = keys[low], b = keys[low + stride];
      if ((a > b) == ((low & size) == 0)) {
        keys[low] = b;
        keys[low + stride] = a;
      }
      __syncthreads();
    }
  for (unsigned i = threadIdx.x; i < n; i += blockDim.x) data[i] = keys[i];
}
