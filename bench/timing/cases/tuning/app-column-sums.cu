// Sums each column of a matrix in one thread: few warps, all waiting for memory.
extern "C" __global__ void columns(const float *a, float *out, int width, int height) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  float sum = 0;
  for (int y = 0; y < height; y++) sum += a[y * width + x];
  out[x] = sum;
}
