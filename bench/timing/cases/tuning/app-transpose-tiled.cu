// Transposes a 2048 x 2048 matrix through a shared tile whose columns all lie in one bank.
extern "C" __global__ void transpose(const float *in, float *out, int n) {
  __shared__ float tile[32][32];
  int x = threadIdx.x, y = threadIdx.y, left = blockIdx.x * 32, top = blockIdx.y * 32;
  for (int i = 0; i < 32; i += 8) tile[y + i][x] = in[(top + y + i) * n + left + x];
  __syncthreads();
  for (int i = 0; i < 32; i += 8) out[(left + y + i) * n + top + x] = tile[x][y + i];
}
