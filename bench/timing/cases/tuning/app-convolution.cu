// A 33-tap filter, with the signal staged in shared memory and the taps read from global memory.
extern "C" __global__ void convolve(const float *in, const float *taps, float *out, int count) {
  __shared__ float window[320];
  int base = blockIdx.x * blockDim.x;
  for (int i = threadIdx.x; i < blockDim.x + count - 1; i += blockDim.x) window[i] = in[base + i];
  __syncthreads();
  float sum = 0;
  for (int k = 0; k < count; k++) sum = fmaf(taps[k], window[threadIdx.x + k], sum);
  out[base + threadIdx.x] = sum;
}
