// A sparse matrix times a vector, one thread for each row, with rows of 1 to 64 entries.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void spmv(const float *values, const float *x, float *y, unsigned mask) {
  unsigned row = blockIdx.x * blockDim.x + threadIdx.x, length = 1 + mix(row) % 64;
  float sum = 0;
  for (unsigned i = row * 64; i < row * 64 + length; i++) sum = fmaf(values[i], x[mix(i) & mask], sum);
  y[row] = sum;
}
