// A grid-stride dot product with a tree in shared memory.
extern "C" __global__ void dot(const float *a, const float *b, float *out, int n) {
  __shared__ float box[256];
  float sum = 0;
  for (int i = blockIdx.x * 256 + threadIdx.x; i < n; i += gridDim.x * 256) sum += a[i] * b[i];
  box[threadIdx.x] = sum;
  __syncthreads();
  for (int step = 128; step > 0; step /= 2) {
    if (threadIdx.x < step) box[threadIdx.x] += box[threadIdx.x + step];
    __syncthreads();
  }
  if (threadIdx.x == 0) out[blockIdx.x] = box[0];
}
