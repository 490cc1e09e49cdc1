// A matrix times a vector with one thread for each row, so no load is coalesced.
extern "C" __global__ void gemv(const float *a, const float *x, float *y, int n) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  float sum = 0;
  for (int i = 0; i < n; i++) sum += a[row * n + i] * x[i];
  y[row] = sum;
}
