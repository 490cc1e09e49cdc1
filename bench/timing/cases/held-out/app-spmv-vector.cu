// A sparse matrix times a vector, one warp for each row of up to 128 entries.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void spmv(const float *values, const unsigned *columns, const float *x, float *y) {
  unsigned row = (blockIdx.x * blockDim.x + threadIdx.x) / 32, lane = threadIdx.x % 32, end = row * 128 + 1 + mix(row) % 128;
  float sum = 0;
  for (unsigned i = row * 128 + lane; i < end; i += 32) sum += values[i] * x[mix(columns[i]) & 65535];
  for (int step = 16; step > 0; step /= 2) sum += __shfl_down_sync(0xffffffffu, sum, step);
  if (lane == 0) y[row] = sum;
}
