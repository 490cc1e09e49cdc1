// A Walsh-Hadamard transform of 4096 points in each block.
extern "C" __global__ void walsh(int *data, int n) {
  __shared__ int points[4096];
  data += blockIdx.x * n;
  for (int i = threadIdx.x; i < n; i += blockDim.x) points[i] = data[i];
  for (int half = n / 2; half > 0; half /= 2) {
    __syncthreads();
    for (int i = threadIdx.x; i < n / 2; i += blockDim.x) {
      int low = 2 * i - (i & (half - 1)), a = points[low], b = points[low + half];
      points[low] = a + b;
      points[low + half] = a - b;
    }
  }
  __syncthreads();
  for (int i = threadIdx.x; i < n; i += blockDim.x) data[i] = points[i];
}
