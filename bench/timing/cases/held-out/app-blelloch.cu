// A work-efficient exclusive scan of 512 elements in each block, with its bank conflicts.
extern "C" __global__ void scan(unsigned *data, int n) {
  __shared__ unsigned box[512];
  int t = threadIdx.x, offset = 1;
  data += blockIdx.x * n;
  box[2 * t] = data[2 * t];
  box[2 * t + 1] = data[2 * t + 1];
  for (int d = n / 2; d > 0; d /= 2, offset *= 2) {
    __syncthreads();
    if (t < d) box[offset * (2 * t + 2) - 1] += box[offset * (2 * t + 1) - 1];
  }
  if (t == 0) box[n - 1] = 0;
  for (int d = 1; d < n; d *= 2) {
    offset /= 2;
    __syncthreads();
    if (t < d) {
      int left = offset * (2 * t + 1) - 1, right = left + offset;
      unsigned kept = box[left];
      box[left] = box[right];
      box[right] += kept;
    }
  }
  __syncthreads();
  data[2 * t] = box[2 * t];
  data[2 * t + 1] = box[2 * t + 1];
}
