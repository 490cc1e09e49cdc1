// C (128 x 128) = A (128 x 512) * B in double precision, through padded tiles.
extern "C" __global__ void matmul(const double *a, const double *b, double *c, int n, int depth) {
  __shared__ double ta[16][17], tb[16][17];
  int x = threadIdx.x, y = threadIdx.y, col = blockIdx.x * 16 + x, row = blockIdx.y * 16 + y;
  double sum = 0;
  for (int base = 0; base < depth; base += 16) {
    ta[y][x] = a[row * depth + base + x];
    tb[y][x] = b[(base + y) * n + col];
    __syncthreads();
    for (int k = 0; k < 16; k++) sum += ta[y][k] * tb[k][x];
    __syncthreads();
  }
  c[row * n + col] = sum;
}
