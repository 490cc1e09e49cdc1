// C (384 x 384) = A (384 x 256) * B, with a 4 x 4 tile of C in each thread's registers.
extern "C" __global__ void matmul(const float *a, const float *b, float *c, int n, int depth) {
  __shared__ float ta[16][64], tb[16][64];
  int x = threadIdx.x, y = threadIdx.y, left = blockIdx.x * 64, top = blockIdx.y * 64;
  float sum[4][4] = {};
  for (int base = 0; base < depth; base += 16) {
    for (int i = 0; i < 4; i++) {
      ta[x][y + 16 * i] = a[(top + y + 16 * i) * depth + base + x];
      tb[y][x + 16 * i] = b[(base + y) * n + left + x + 16 * i];
    }
    __syncthreads();
#pragma unroll
    for (int k = 0; k < 16; k++)
      for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) sum[i][j] = fmaf(ta[k][4 * y + i], tb[k][4 * x + j], sum[i][j]);
    __syncthreads();
  }
  for (int i = 0; i < 4; i++)
    for (int j = 0; j < 4; j++) c[(top + 4 * y + i) * n + left + 4 * x + j] = sum[i][j];
}
